# A value's size is taken from a list that lacks long double, complex numbers and 128-bit integers.
#: Source/GSValue.m
46,80c NSUInteger size; NSGetSizeAndAlignment(type, &size, NULL); return size;

# base/NSValue+Types.m has ours, which raises where this one ends the program.
#: Source/NSObjCRuntime.m
140,168d

# Geometry cannot go in a keyed archive (base/NSValue+Keyed.m). Decoding any value logs that the placeholder was
# retained and released, and shares one buffer object among all threads.
#: Source/NSValue.m
472a extern bool remedy_encode_keyed_value(NSValue *, NSCoder *); if (remedy_encode_keyed_value(self, coder)) return;
534a extern NSValue *remedy_decode_keyed_value(NSCoder *); NSValue *keyed = remedy_decode_keyed_value(coder);
534a if (keyed) { [self release]; return [keyed retain]; }
718c NSData *d = [[NSDataStatic alloc] autorelease];
721,724d
824d
830d

# A keyed archive has no class versions, so its values are read in the oldest format, with their bytes reversed.
#: Source/NSValue.m
576a if ([coder allowsKeyedCoding]) ver = [abstractClass version];

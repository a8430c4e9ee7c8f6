# A value's size is taken from a list that lacks long double, complex numbers and 128-bit integers.
#: Source/GSValue.m
46,80c NSUInteger size; NSGetSizeAndAlignment(type, &size, NULL); return size;

# It equals only values of its own class, and so no NSNumber. base/NSValue+Types.m compares types and bytes.
#: Source/GSValue.m
158,181d

# base/NSValue+Types.m has ours, which raises where this one ends the program.
#: Source/NSObjCRuntime.m
140,168d

# Geometry cannot go in a keyed archive (base/NSValue+Keyed.m). Decoding any value logs that the placeholder was
# retained and released, shares one buffer object among all threads, and leaves a struct's padding unset.
#: Source/NSValue.m
472a extern bool remedy_encode_keyed_value(NSValue *, NSCoder *); if (remedy_encode_keyed_value(self, coder)) return;
534a extern NSValue *remedy_decode_keyed_value(NSCoder *); NSValue *keyed = remedy_decode_keyed_value(coder);
534a if (keyed) { [self release]; return [keyed retain]; }
718c NSData *d = [[NSDataStatic alloc] autorelease];
721,724d
732a memset(data, 0, tsize);
755a memset(data, 0, tsize);
824d
830d

# A keyed archive has no class versions, so its values are read in the oldest format, with their bytes reversed.
#: Source/NSValue.m
576a if ([coder allowsKeyedCoding]) ver = [abstractClass version];

# A value cannot be archived if it holds one of the types below. They have no portable form, so their bytes are copied.
#: Source/NSData.m
1634i case _C_COMPLEX: case _C_LNG_DBL: case _C_INT128: case _C_UINT128: case _C_UNION_B: case _C_BFLD:
1634i [self deserializeBytes: data length: objc_sizeof_type(type) atCursor: cursor]; return;
3423i default: [super deserializeDataAt: data ofObjCType: type atCursor: cursor context: callback];
3423,3425d
2908i case _C_COMPLEX: case _C_LNG_DBL: case _C_INT128: case _C_UINT128: case _C_UNION_B: case _C_BFLD:
2908i [self appendBytes: data length: objc_sizeof_type(type)]; return;
4282i default: [super serializeDataAt: data ofObjCType: type context: callback];
4282,4284d

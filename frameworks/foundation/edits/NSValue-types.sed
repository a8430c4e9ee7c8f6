# A value's size is taken from a list that lacks long double, complex numbers and 128-bit integers.
#: Source/GSValue.m
46,80c NSUInteger size; NSGetSizeAndAlignment(type, &size, NULL); return size;

# base/NSValue+Types.m has ours, which raises where this one ends the program.
#: Source/NSObjCRuntime.m
140,168d

# A float that is kept in a tagged pointer said that its type was double.
#: Source/NSNumber.m
601c #define VALUE ((float)unboxSmallRepeatingDouble((uintptr_t)self))

# The cache of getters rests on libobjc2's method slots, so the plain search is used.
#: Source/NSKeyValueCoding+Caching.m
d
#: Source/NSKeyValueCoding.m
s/defined\(__OBJC2__\)/0/

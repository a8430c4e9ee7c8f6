# Of equal keys, an immutable dictionary keeps the first with its own value, as a Mac's literals do. Base paired the
# first key with the last value.
#: Source/GSDictionary.m
212a if (node && ![self isKindOfClass: [NSMutableDictionary class]]) continue;

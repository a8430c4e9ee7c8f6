# Base's cache ignores its limits, except for discardable content. base/NSCache.m takes this file's place.
#: Source/NSCache.m
d

# The null device raises when it is asked to seek.
#: Source/GSFileHandle.m
1101a isStandardFile = YES;

# The temporary folder's path ends in a slash, so that a name can be appended as it is.
#: Source/NSPathUtilities.m
2120c return [tempDirName hasSuffix: @"/"] ? tempDirName : [tempDirName stringByAppendingString: @"/"];

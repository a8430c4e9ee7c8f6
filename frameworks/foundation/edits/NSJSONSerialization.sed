# Base rounds large integers, confuses booleans with 0 and 1, and recurses without a limit. base/NSJSONSerialization.m
# takes this file's place.
#: Source/NSJSONSerialization.m
d

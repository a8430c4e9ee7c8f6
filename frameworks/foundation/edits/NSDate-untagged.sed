# Base's dates are tagged pointers, with no way back when those are turned off or the tag is taken.
#: Source/NSDatePrivate.h
25c #if 0

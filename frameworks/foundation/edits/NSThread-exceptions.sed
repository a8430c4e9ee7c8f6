# An exception from a method that another thread asked for, and does not wait for, must not be dropped.
#: Source/NSThread.m
2237,2245d
2250a if (exception && !lock) @throw AUTORELEASE(RETAIN(exception));

# Base sets the class of stack memory that it has not cleared. See base/strings.m.
#: Source/GSString.m Source/NSString.m
1i #define object_setClass remedy_object_setClass

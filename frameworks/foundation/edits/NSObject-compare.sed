# Code asks whether an object can be compared. Base says that all can, by their addresses.
#: Source/Additions/NSObject+GNUstepBase.m
59,88d

# An exception's description is its reason.
#: Source/NSException.m
1557d
1565,1598c return _e_reason ?: _e_name;

# Its stack must hold the code that raised it, which Base cuts off if that called -raise directly; and holds numbers.
#: Source/NSException.m
1117c #define FrameOffset 2
1141c objects[index] = [NSNumber numberWithUnsignedInteger: (NSUInteger)ptrs[FrameOffset + index]];

# One that nothing catches aborts, so that a debugger stops there. Base exits, unless CRASH_ON_ABORT says otherwise.
#: Source/NSException.m
1394s/NO/YES/

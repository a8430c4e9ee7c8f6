# Only the loop owns a scheduled timer, so one that has fired is freed under its caller. On a Mac the pool owns it too.
#: Source/NSTimer.m
s/^( *)RELEASE\(t\);/\1AUTORELEASE(t);/

# A timer must have its invocation retain the target and the arguments.
#: Source/NSTimer.m
/^  _selector = selector;/a if (!selector) [(NSInvocation *)object retainArguments];

# Base's signatures and libffi frames cannot hold every type, so base/NSMethodSignature.m, base/NSInvocation.m and
# base/forwarding.m take their place. What stays is the support for the NS_MESSAGE and NS_INVOCATION macros.
#: Source/NSMethodSignature.m Source/GSFFIInvocation.m Source/cifframe.m
d
#: Source/NSInvocation.m
29d
59,187d
234,804d
813,824d

# -performSelector: looks its method up, and so misses the first steps of forwarding.
#: Source/NSObject.m Source/NSProxy.m
s/msg = objc_msg_lookup\(self, aSelector\)/msg = (IMP)objc_msgSend/

# An operation for a method that the target lacks, or that takes more than one argument, must be nil.
#: Source/NSInvocationOperation.m
/methodSignature = \[target /a if (methodSignature == nil || [methodSignature numberOfArguments] > 3) { [self release]; return nil; }

# A server gives an `out` argument no storage, so the method writes through a null pointer.
#: Source/NSConnection.m
2663a datum = memset(alloca(objc_sizeof_type(tmptype)), 0, objc_sizeof_type(tmptype));
2663a [inv setArgument: &datum atIndex: argnum];

# An observer that would forward the message is refused.
#: Source/NSNotificationCenter.m
831,837d

// What Apple's invocations and proxies have, and Base's lack.
#import <Foundation/NSInvocation.h>
#import <Foundation/NSProxy.h>

@interface NSInvocation (RussetFunctions)
/// Calls this function with the invocation's arguments, in place of the target's method.
- (void)invokeUsingIMP:(IMP)function;
@end

@interface NSProxy (RussetForwarding)
+ (BOOL)isSubclassOfClass:(Class)other;
- (NSString *)debugDescription;
@end

// Built twice, as Ping and as Pong. Each has its own copy of the protocol, and messages the other from +load.
#import <objc/NSObject.h>
#include <objc/runtime.h>

#include <stdio.h>

#ifndef SELF
#define SELF Ping
#define OTHER Pong
#endif

@protocol Player
+ (Protocol *)protocol;
@end

@interface Ping : NSObject <Player>
@end
@interface Pong : NSObject <Player>
@end

@interface OTHER (Rival)
+ (const char *)rival;
@end
@interface SELF (Rival)
+ (const char *)rival;
@end

@implementation SELF
+ (void)load {
    Protocol *protocol = @protocol(Player);
    bool shared = [OTHER protocol] == protocol && objc_getProtocol("Player") == protocol &&
                  [[[OTHER new] autorelease] conformsToProtocol:protocol];
    printf("%s meets %s, %s\n", class_getName(self), [self rival], shared ? "one protocol" : "two protocols");
}
+ (Protocol *)protocol {
    return @protocol(Player);
}
@end

@implementation OTHER (Rival)
+ (const char *)rival {
    return class_getName([SELF class]);
}
@end

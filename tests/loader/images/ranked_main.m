#import <objc/NSObject.h>
#include <stdio.h>

@interface NSObject (Ranked)
+ (const char *)rank;
@end

int main(void) { puts([NSObject rank]); }

// A class, a subclass and two categories, each in a file of its own so that tests can spread them over images.
#import <objc/NSObject.h>
#include <objc/runtime.h>

#include <stdio.h>

@interface Base : NSObject
- (const char *)name;
@end

@interface Derived : Base
@end

@interface Base (First)
- (const char *)first;
@end

@interface Derived (Second)
+ (const char *)second;
@end

// Prints one line that needs all four files.
void describe_family(void);

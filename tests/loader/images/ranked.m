// One of several categories that define the same method. RANK is its name.
#import <objc/NSObject.h>

#define TEXT_OF(word) #word
#define TEXT(word) TEXT_OF(word)

@implementation NSObject (RANK)
- (const char *)rank {
    return TEXT(RANK);
}
@end

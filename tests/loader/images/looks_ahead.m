// This library's +load runs before any constructor of the program, whose classes only its note can have revealed.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Lookout : NSObject
@end

@implementation Lookout
+ (void)load {
    puts(objc_getClass("Derived") ? "seen early" : "not yet");
}
@end

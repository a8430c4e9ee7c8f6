// A class that the program finds only by name.
#import <Foundation/Foundation.h>

@interface Unnamed : NSObject
@end

@implementation Unnamed
@end

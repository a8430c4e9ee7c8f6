#import <Foundation/Foundation.h>

@interface Counter : NSObject
@property(readonly) int count;
- (void)increment;
@end

#import <Foundation/NSNotification.h>

@interface NSNotification (RussetCreating)
- (instancetype)initWithName:(NSString *)name object:(id)object userInfo:(NSDictionary *)userInfo;
@end

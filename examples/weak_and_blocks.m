// A block that captures its owner keeps the owner alive for ever, unless it captures a weak reference. This needs ARC.
// This prints "OK was pressed", "OK is gone", and then "nobody is listening" from the block that outlived it.
#import <Foundation/Foundation.h>

@interface Button : NSObject
@property(copy) NSString *title;
@property(copy) void (^action)(void);
@end

@implementation Button
- (void)dealloc {
    NSLog(@"%@ is gone", _title);
}
@end

int main(void) {
    void (^action)(void);
    @autoreleasepool {
        Button *button = [Button new];
        button.title = @"OK";

        __weak Button *weakButton = button;
        button.action = ^{
            Button *pressed = weakButton;
            if (pressed)
                NSLog(@"%@ was pressed", pressed.title);
            else
                NSLog(@"nobody is listening");
        };
        action = button.action;
        action();
    }
    action();
}

// What clang does for a Mac and not for Linux.
#import <Foundation/Foundation.h>

@protocol Named
@end

@interface Person : NSObject <Named>
@end

int main(void) {
    void (^takes_any)(id<Named>) = ^(Person *person) { (void)person; };
    takes_any(nil);
    id block = [^(NSString *text) { (void)text; } copy];
    printf("%s %d\n", _Block_signature((__bridge void *)block), (char)255);
    return 0;
}

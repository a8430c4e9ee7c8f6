// What clang does for a Mac and not for Linux.
#import <Foundation/Foundation.h>

int main(void) {
    id block = [^(NSString *text) { (void)text; } copy];
    printf("%s %d\n", _Block_signature((__bridge void *)block), (char)255);
    return 0;
}

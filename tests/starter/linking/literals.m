// Uses each symbol that the compiler names for a literal.
#import <Foundation/Foundation.h>

int main(void) {
    @autoreleasepool {
        NSArray *words = [[@[] arrayByAddingObject:@"plain"] arrayByAddingObject:@"小明"];
        printf("%s %d\n", [words componentsJoinedByString:@" "].UTF8String, [words[0] isKindOfClass:[NSString class]]);
    }
}

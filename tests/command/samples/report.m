// Says which of the other samples were linked. It also throws, which takes the C++ ABI library.
#import "greeter.h"
#import <objc/runtime.h>

int main(void) {
    @autoreleasepool {
        @try {
            @throw [Greeter new];
        } @catch (Greeter *greeter) {
            bool loud = [greeter respondsToSelector:sel_registerName("shout")];
            printf("%s%s%s\n", [greeter greeting], loud ? " category" : "", objc_getClass("Unnamed") ? " class" : "");
        }
    }
    return 0;
}

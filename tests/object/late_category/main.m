// Uses a class until it is warm, opens the library named by its argument, and uses the class again.
#include <objc/NSObject.h>

#include <dlfcn.h>
#include <stdio.h>

@interface Plain : NSObject
@end

@implementation Plain
@end

static void use(void) { [[[Plain alloc] init] release]; }

int main(int argc, char **argv) {
    for (int i = 0; i < 3; i++) use();
    if (argc != 2 || !dlopen(argv[1], RTLD_NOW)) return 1;
    puts("opened");
    use();
}

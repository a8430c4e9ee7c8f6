# objc_addLoadImageFunc hears of each image once: of those loaded at once, and of a later one before its +load.
source "$(dirname "$0")/../support/check.sh"

test_each_function_hears_of_each_image_once() {
    cat >plugin.m <<'END'
#import <objc/NSObject.h>
#include <stdio.h>
@interface SeenPlugin : NSObject
@end
@implementation SeenPlugin
+ (void)load { puts("+load"); }
@end
END
    cat >main.m <<'END'
#import <objc/NSObject.h>
#include <dlfcn.h>
#include <objc/runtime.h>
#include <stdio.h>
#include <string.h>
@interface SeenProgram : NSObject
@end
@implementation SeenProgram
@end
static void list(const char *who, const struct mach_header *header) {
    if (memcmp(header, "\177ELF", 4) != 0) puts("no ELF header");
    objc_enumerateClasses(header, "Seen", nil, Nil, ^(Class cls, BOOL *stop) {
        (void)stop;
        printf("%s: %s\n", who, class_getName(cls));
    });
}
static void early(const struct mach_header *header) { list("early", header); }
static void late(const struct mach_header *header) { list("late", header); }
int main(void) {
    objc_addLoadImageFunc(early);
    if (!dlopen("./plugin.so", RTLD_NOW)) return 1;
    objc_addLoadImageFunc(late);
}
END
    russet_cc -shared -fPIC plugin.m -o plugin.so
    russet_cc main.m -o main
    expect_output "early: SeenProgram
early: SeenPlugin
+load
late: SeenProgram
late: SeenPlugin" run ./main
}

run_cases "$@"

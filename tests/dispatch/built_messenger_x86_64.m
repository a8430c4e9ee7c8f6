// Programs that are already built carry their own copy of the messenger (src/near/send_x86_64.S). This is what
// such a copy relies on, with its numbers written out, so that no change to the runtime's headers can change it.
#include "check.h"

#import <objc/NSObject.h>
#include <objc/objc-internal.h>
#include <objc/runtime.h>

// Only the first probe is here: the later ones read the same words, and a miss is always allowed.
long built_send(id receiver, SEL selector, long argument);
__asm__(".pushsection .text\n"
        "built_send:\n"
        "    test $7, %dil\n"
        "    jz 1f\n"
        "    jmp *russet_send@GOTPCREL(%rip)\n"
        "1:  movabs $0xfffffffffff8, %r10\n"
        "    and (%rdi), %r10\n"
        "    mov %esi, %r11d\n"
        "    and 24(%r10), %r11d\n"
        "    add 16(%r10), %r11\n"
        "    cmp (%r11), %rsi\n"
        "    jne 2f\n"
        "    jmp *8(%r11)\n"
        "2:  jmp *russet_send_uncached@GOTPCREL(%rip)\n"
        ".popsection");

@interface Adder : NSObject
@end

@implementation Adder
- (long)next:(long)number {
    return number + 1;
}
+ (long)next:(long)number {
    return number + 2;
}
@end

static void check_miss_and_hit(id receiver, long expected) {
    for (int i = 0; i < 3; i++) CHECK_EQ(built_send(receiver, @selector(next:), 10), expected);
}

TEST(it_reaches_each_kind_of_receiver) {
    check_miss_and_hit(objc_getClass("Adder"), 12);
    Adder *object = [Adder new];
    check_miss_and_hit(object, 11);
    [object release];

    _objc_registerTaggedPointerClass(1, [Adder class]);
    check_miss_and_hit((id)_objc_makeTaggedPointer(1, 5), 11);
}

static long subtract_one(__unused id self, __unused SEL selector, long number) { return number - 1; }

TEST(it_sees_a_method_change) {
    Adder *object = [Adder new];
    check_miss_and_hit(object, 11);
    method_setImplementation(class_getInstanceMethod([Adder class], @selector(next:)), (IMP)(void *)subtract_one);
    check_miss_and_hit(object, 9);
    [object release];
}

// Whatever runs between a send and its method, the method gets every argument.
#include "reflection.h"

typedef double Vector __attribute__((vector_size(16)));

struct large {
    long values[5];
};

// More of each kind than there are registers for, on both architectures.
#define PARAMETERS                                                                                                     \
    long a, long b, long c, long d, long e, long f, long g, long h, Vector p, Vector q, Vector r, Vector s, Vector t,  \
        Vector u, Vector v, Vector w, double x, long double y, struct large z
#define NAMES a, b, c, d, e, f, g, h, p, q, r, s, t, u, v, w, x, y, z
#define VECTOR(n) ((Vector){(n), -(n)})
#define ARGUMENTS(n)                                                                                                   \
    (n) + 0, (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7, VECTOR((n) + 0), VECTOR((n) + 1),          \
        VECTOR((n) + 2), VECTOR((n) + 3), VECTOR((n) + 4), VECTOR((n) + 5), VECTOR((n) + 6), VECTOR((n) + 7), (n),     \
        (n), ((struct large){{0, 0, 0, 0, (n)}})

#ifdef __x86_64__
#define SEND_FOR_LARGE objc_msgSend_stret
#define SEND_SUPER_FOR_LARGE objc_msgSendSuper2_stret
#else
#define SEND_FOR_LARGE objc_msgSend
#define SEND_SUPER_FOR_LARGE objc_msgSendSuper2
#endif

enum { FIRST = 100 };

static id take_all(id self, SEL selector, PARAMETERS) {
    const long words[] = {a, b, c, d, e, f, g, h};
    const Vector vectors[] = {p, q, r, s, t, u, v, w};
    CHECK_CONTAINS(sel_getName(selector), "take");
    for (int i = 0; i < 8; i++)
        CHECK(words[i] == FIRST + i && vectors[i][0] == FIRST + i && vectors[i][1] == -FIRST - i);
    CHECK(x == FIRST && y == FIRST && z.values[4] == FIRST);
    return self;
}

static struct large take_all_for_large(id self, SEL selector, PARAMETERS) {
    return (struct large){{0, 0, 0, 0, (long)take_all(self, selector, NAMES)}};
}

// On x86-64 a variadic call also passes the number of vector registers in use, in rax.
static id take_variadic(id self, SEL selector, ...) {
    va_list arguments;
    va_start(arguments, selector);
    for (int i = 1; i <= 3; i++) CHECK(va_arg(arguments, double) == i + 0.5);
    va_end(arguments);
    return self;
}

static void nothing(void) {}

// A call through a volatile pointer makes the compiler fill every argument register, here with other values.
static void overwrite_registers(void) {
    struct large (*volatile call)(id, SEL, PARAMETERS) = (struct large(*)(id, SEL, PARAMETERS))(IMP)nothing;
    call(nil, NULL, ARGUMENTS(-50));
}

static void add_methods(Class cls, SEL only) {
    SEL names[] = { @selector(takeAll), @selector(takeAllForLarge), @selector(takeVariadic) };
    IMP imps[] = {(IMP)take_all, (IMP)take_all_for_large, (IMP)take_variadic};
    for (int i = 0; i < 3; i++)
        if (!only || only == names[i]) class_addMethod(cls, names[i], imps[i], "");
}

static void send_all(id receiver, id final) {
    CHECK_EQ(((__typeof__(&take_all))objc_msgSend)(receiver, @selector(takeAll), ARGUMENTS(FIRST)), final);
}

static void send_for_large(id receiver, id final) {
    __typeof__(&take_all_for_large) send = (__typeof__(send))SEND_FOR_LARGE;
    CHECK_EQ(send(receiver, @selector(takeAllForLarge), ARGUMENTS(FIRST)).values[4], final);
}

static void send_variadic(id receiver, id final) {
    CHECK_EQ(((__typeof__(&take_variadic))objc_msgSend)(receiver, @selector(takeVariadic), 1.5, 2.5, 3.5), final);
}

static void send_super(id receiver, id final) {
    struct objc_super super = {receiver, object_getClass(receiver)};
    CHECK_EQ(((__typeof__(&take_all))objc_msgSendSuper2)((id)&super, @selector(takeAll), ARGUMENTS(FIRST)), final);
}

static void send_super_for_large(id receiver, id final) {
    struct objc_super super = {receiver, object_getClass(receiver)};
    __typeof__(&take_all_for_large) send = (__typeof__(send))SEND_SUPER_FOR_LARGE;
    CHECK_EQ(send((id)&super, @selector(takeAllForLarge), ARGUMENTS(FIRST)).values[4], final);
}

static id target;

@interface Initializing : NSObject
@end
@implementation Initializing
+ (void)initialize {
    add_methods(self, NULL);
    overwrite_registers();
}
@end

@interface Resolving : NSObject
@end
@implementation Resolving
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    add_methods(self, selector);
    overwrite_registers();
    return YES;
}
@end

@interface Forwarding : NSObject
@end
@implementation Forwarding
- (id)forwardingTargetForSelector:(SEL)selector {
    overwrite_registers();
    return target;
}
@end

// Each form of send gets classes of its own, so that each meets the miss, the hit and a flushed entry.
static void check_every_send(const char *class_name) {
    void (*const sends[])(id, id) = {send_all, send_for_large, send_variadic, send_super, send_super_for_large};
    for (int i = 0; i < 5; i++) {
        Class parent = new_subclass(objc_getClass(class_name), sel_getName(numbered_selector("Parent", i)));
        id receiver = class_createInstance(new_subclass(parent, sel_getName(numbered_selector("Child", i))), 0);
        for (int round = 0; round < 3; round++) {
            if (round == 2) _objc_flush_caches(Nil);
            sends[i](receiver, target ? target : receiver);
        }
        object_dispose(receiver);
    }
}

TEST(across_initialize) { check_every_send("Initializing"); }

TEST(across_resolution) { check_every_send("Resolving"); }

TEST(across_forwarding_to_a_target) {
    target = instance_of([Resolving class]);
    check_every_send("Forwarding");
}

// The forms of the messenger that only x86-64 has, called by name, and its wider registers.
#include "reflection.h"

#include <complex.h>
#include <immintrin.h>

struct large {
    long values[4];
};

// The address of a result in memory is a hidden first argument, and comes back in rax.
typedef struct large *(*stret_function)(struct large *result, const void *receiver, const void *selector, long last);

@interface Base : NSObject
@end
@implementation Base
- (struct large)large:(long)last {
    return (struct large){{(long)self, (long)_cmd, 1, last}};
}
- (long double)extended {
    return 1e4000L;
}
- (long double complex)complexExtended {
    return 3 + 4 * I;
}
@end

@interface Derived : Base
@end
@implementation Derived
- (struct large)large:(long)last {
    return (struct large){{(long)self, (long)_cmd, 2, last}};
}
@end

static void check_large(void (*function)(void), const void *first, const void *second, id receiver, long level) {
    for (int round = 0; round < 2; round++) {
        struct large result = {{0}};
        CHECK_EQ(((stret_function)function)(&result, first, second, 9), &result);
        CHECK_EQ(result.values[0], receiver);
        CHECK_EQ(result.values[1], @selector(large:));
        CHECK(result.values[2] == level && result.values[3] == 9);
    }
}

TEST(each_stret_form_finds_its_method) {
    id object = instance_of([Derived class]);
    struct objc_super super = {object, [Derived class]};
    SEL large = @selector(large:);
    check_large(objc_msgSend_stret, object, large, object, 2);
    check_large(objc_msgSendSuper_stret, &super, large, object, 2);
    check_large(objc_msgSendSuper2_stret, &super, large, object, 1);
    check_large(method_invoke_stret, object, class_getInstanceMethod([Base class], large), object, 1);
    check_large(class_getMethodImplementation_stret([Base class], large), object, large, object, 1);
    check_large(object_getMethodImplementation_stret(object, large), object, large, object, 2);
}

TEST(stret_to_nil_leaves_the_memory_alone) {
    struct large result = {{1, 2, 3, 4}};
    ((stret_function)objc_msgSend_stret)(&result, nil, @selector(large:), 9);
    for (int i = 0; i < 4; i++) CHECK_EQ(result.values[i], i + 1);
}

TEST(the_x87_forms_keep_the_stack_level) {
    long double (*send_real)(id, SEL) = (long double (*)(id, SEL))objc_msgSend_fpret;
    long double complex (*send_complex)(id, SEL) = (long double complex (*)(id, SEL))objc_msgSend_fp2ret;
    id object = instance_of([Derived class]);
    for (int round = 0; round < 20; round++) {
        CHECK(send_real(object, @selector(extended)) == 1e4000L && send_real(nil, @selector(extended)) == 0);
        CHECK(send_complex(object, @selector(complexExtended)) == 3 + 4 * I);
        CHECK(send_complex(nil, @selector(complexExtended)) == 0);
    }
}

static id plain_handler(id self, SEL selector) { FAIL("%p got %s by the wrong handler", self, sel_getName(selector)); }

static struct large stret_handler(id self, SEL selector, long last) {
    return (struct large){{(long)self, (long)selector, 3, last}};
}

TEST(a_missing_stret_method_goes_to_the_stret_handler) {
    id object = instance_of([NSObject class]);
    struct objc_super super = {object, [Base class]};
    SEL large = @selector(large:);
    objc_setForwardHandler((void *)plain_handler, (void *)stret_handler);
    CHECK_EQ(class_getMethodImplementation_stret([NSObject class], large), _objc_msgForward_stret);
    CHECK_EQ(object_getMethodImplementation_stret(object, large), _objc_msgForward_stret);
    CHECK_EQ(class_getMethodImplementation([NSObject class], large), _objc_msgForward);
    check_large(objc_msgSend_stret, object, large, object, 3);
    check_large(objc_msgSendSuper2_stret, &super, large, object, 3);
    check_large(_objc_msgForward_stret, object, large, object, 3);
}

// Its resolver and its forwarding wipe every vector register in the middle of a send.
@interface Wiper : NSObject
@end

static IMP imp_to_resolve;
static id forwarding_target;

__attribute__((target("avx"), noinline)) static void wipe_vectors(void) { _mm256_zeroall(); }

@implementation Wiper
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    if (selector == @selector(resolved)) class_addMethod(self, selector, imp_to_resolve, "");
    wipe_vectors();
    return YES;
}
- (id)forwardingTargetForSelector:(SEL)selector {
    wipe_vectors();
    return forwarding_target;
}
@end

// Defines sendTYPE, which passes eight vectors whose lanes count up from 1, and receiveTYPE, which checks them.
#define DEFINE_VECTOR_SEND(type, feature)                                                                              \
    __attribute__((target(feature))) static long receive##type(id self, SEL selector, type a, type b, type c, type d,  \
                                                               type e, type f, type g, type h) {                       \
        const type vectors[] = {a, b, c, d, e, f, g, h};                                                               \
        size_t lanes = sizeof(type) / sizeof(double);                                                                  \
        for (size_t i = 0; i < 8 * lanes; i++) CHECK_EQ(vectors[i / lanes][i % lanes], i + 1);                         \
        return self && selector;                                                                                       \
    }                                                                                                                  \
    __attribute__((target(feature))) static long send##type(id receiver, SEL selector) {                               \
        type v[8];                                                                                                     \
        size_t lanes = sizeof(type) / sizeof(double);                                                                  \
        for (size_t i = 0; i < 8 * lanes; i++) v[i / lanes][i % lanes] = (double)(i + 1);                              \
        return ((__typeof__(&receive##type))objc_msgSend)(receiver, selector, v[0], v[1], v[2], v[3], v[4], v[5],      \
                                                          v[6], v[7]);                                                 \
    }

DEFINE_VECTOR_SEND(__m256d, "avx")
DEFINE_VECTOR_SEND(__m512d, "avx512f")

static void check_vectors_survive(long (*send)(id, SEL), IMP receive) {
    id wiper = instance_of([Wiper class]);
    imp_to_resolve = receive;
    CHECK(send(wiper, @selector(resolved)));
    class_addMethod([Base class], @selector(forwarded), receive, "");
    forwarding_target = instance_of([Base class]);
    for (int round = 0; round < 2; round++) CHECK(send(wiper, @selector(forwarded)));
}

TEST(ymm_arguments_survive_a_miss_and_forwarding) {
    if (!__builtin_cpu_supports("avx")) check_skip("this processor lacks AVX");
    check_vectors_survive(send__m256d, (IMP)receive__m256d);
}

TEST(zmm_arguments_survive_a_miss_and_forwarding) {
    if (!__builtin_cpu_supports("avx512f")) check_skip("this processor lacks AVX-512");
    check_vectors_survive(send__m512d, (IMP)receive__m512d);
}

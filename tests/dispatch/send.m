// The messenger's portable forms, for each kind of result, with and without a receiver.
#include "reflection.h"

#include <complex.h>

struct words {
    long first, second;
};
struct reals {
    double first, second;
};
struct large {
    long values[6];
};

@interface Base : NSObject
@end
@implementation Base
- (long)level {
    return 1;
}
+ (long)level {
    return 10;
}
- (SEL)selector {
    return _cmd;
}
- (long)add:(long)first to:(long)second {
    return first + second;
}
- (struct words)words:(long)first and:(long)second {
    return (struct words){first, second};
}
- (struct reals)reals:(double)first and:(double)second {
    return (struct reals){first, second};
}
- (struct large)large:(long)last {
    return (struct large){{(long)self, (long)_cmd, 0, 0, 0, last}};
}
- (float)single:(float)value {
    return value;
}
- (long double)extended:(long double)value {
    return value;
}
- (long double complex)complexExtended {
    return 1 + 2 * I;
}
@end

@interface Middle : Base
@end
@implementation Middle
- (long)level {
    return [super level] + 1;
}
+ (long)level {
    return [super level] + 10;
}
- (struct large)large:(long)last {
    return [super large:last + 1];
}
- (long double)extended:(long double)value {
    return [super extended:value + 1];
}
@end

@interface Leaf : Middle
@end
@implementation Leaf
- (long)level {
    return [super level] + 1;
}
@end

// The first send misses the cache and the second hits it.
#define TWICE for (int round = 0; round < 2; round++)

// Hidden from the optimizer, which would otherwise drop the send.
static Base *volatile nobody;

TEST(each_kind_of_result_comes_back) {
    Base *object = instance_of([Base class]);
    TWICE {
        CHECK_EQ([object selector], @selector(selector));
        CHECK_EQ([object add:40 to:2], 42);
        struct words words = [object words:1 and:2];
        struct reals reals = [object reals:0.5 and:1.5];
        CHECK(words.first == 1 && words.second == 2 && reals.first == 0.5 && reals.second == 1.5);
        CHECK([object single:2.5F] == 2.5F);
        CHECK([object extended:1e4000L] == 1e4000L);
        CHECK([object complexExtended] == 1 + 2 * I);
    }
}

TEST(a_result_in_memory_leaves_receiver_and_selector_in_place) {
    Base *object = instance_of([Leaf class]);
    TWICE {
        struct large result = [object large:5];
        CHECK_EQ(result.values[0], object);
        CHECK_EQ(result.values[1], @selector(large:));
        CHECK_EQ(result.values[5], 6);
    }
}

TEST(super_starts_above_the_class_of_the_method) {
    Base *object = instance_of([Leaf class]);
    TWICE CHECK([object level] == 3 && [Leaf level] == 20 && [object extended:1] == 2);
}

TEST(the_two_super_functions_differ_by_one_class) {
    struct objc_super super = {instance_of([Leaf class]), [Middle class]};
    TWICE {
        CHECK_EQ(((long (*)(struct objc_super *, SEL))objc_msgSendSuper)(&super, @selector(level)), 2);
        CHECK_EQ(((long (*)(struct objc_super *, SEL))objc_msgSendSuper2)(&super, @selector(level)), 1);
        CHECK_EQ(((id(*)(struct objc_super *, SEL))objc_msgSendSuper)(&super, @selector(self)), super.receiver);
        CHECK_EQ([(Base *)super.receiver level], 3);
    }
    CHECK_EQ(super.super_class, [Middle class]);
}

TEST(nil_gives_zero_whatever_the_arguments) {
    struct words words = [nobody words:1 and:2];
    struct reals reals = [nobody reals:0.5 and:1.5];
    CHECK(words.first == 0 && words.second == 0 && reals.first == 0 && reals.second == 0);
    CHECK_EQ([nobody add:40 to:2], 0);
    CHECK_EQ(send_long(nil, @selector(neverImplemented)), 0);
    CHECK([nobody single:2.5F] == 0);
    CHECK_EQ([nobody large:5].values[5], 0);
    // More rounds than the x87 stack has slots, so that a push too many or too few shows.
    for (int round = 0; round < 20; round++) CHECK([nobody extended:3] == 0 && [nobody complexExtended] == 0);
}

TEST(method_invoke_calls_that_very_method) {
    id object = instance_of([Leaf class]);
    Method level = class_getInstanceMethod([Base class], @selector(level));
    Method add = class_getInstanceMethod([Base class], @selector(add:to:));
    Method selector = class_getInstanceMethod([Base class], @selector(selector));
    CHECK_EQ(((long (*)(id, Method))method_invoke)(object, level), 1);
    CHECK_EQ(((long (*)(id, Method, long, long))method_invoke)(object, add, 40, 2), 42);
    CHECK_EQ(((SEL(*)(id, Method))method_invoke)(object, selector), @selector(selector));
}

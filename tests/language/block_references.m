// test: arc white-box once
// What block_visit_strong finds in the layouts that this compiler emits.
#include "tracked.h"

#include "language/block.h"

struct found {
    int count, in_variables;
    const void *objects[40];
};

static void note(void *const *slot, bool in_variable, void *context) {
    struct found *found = context;
    found->objects[found->count++] = *slot;
    found->in_variables += in_variable;
}

static struct found strong_references(id block) {
    id copy = [block copy];
    CHECK(block_is_heap_class(object_getClass(copy)));
    struct found found = {0};
    block_visit_strong((__bridge const struct block *)copy, note, &found);
    return found;
}

static int times(struct found found, id object) {
    int count = 0;
    for (int i = 0; i < found.count; i++) count += found.objects[i] == (__bridge void *)object;
    return count;
}

TEST(strong_captures_are_found_and_others_are_not) {
    id one = [Tracked new], two = [Tracked new];
    __weak id weak = one;
    __unsafe_unretained id unsafe = one;
    long number = deaths;
    struct found found = strong_references(^{ return number && weak == unsafe && one == two; });
    CHECK(found.count == 2 && found.in_variables == 0);
    CHECK(times(found, one) == 1 && times(found, two) == 1);

    found = strong_references(^{ return number; });
    CHECK_EQ(found.count, 0);
}

TEST(variables_are_looked_into) {
    id one = [Tracked new], two = [Tracked new], three = [Tracked new];
    __block id strong = one;
    __block __weak id weak = three;
    __block long number = 1;
    __block struct {
        long before;
        id object;
    } pair = {1, two};
    struct found found = strong_references(^{ return number && strong == weak && pair.object == three; });
    CHECK(found.count == 3 && found.in_variables == 2);
    CHECK(times(found, one) == 1 && times(found, two) == 1 && times(found, three) == 1);
}

TEST(long_layouts_are_followed_past_gaps) {
    id object = [Tracked new];
    struct {
        char gap[19];
        id run[20];
        double more[17];
        id last;
    } mixed = {.last = object};
    for (int i = 0; i < 20; i++) mixed.run[i] = object;
    struct found found = strong_references(^{ return mixed.gap[0]; });
    CHECK_EQ(found.count, 21);
    CHECK_EQ(times(found, object), 21);
}

// test: arc
// Blocks under ARC, and with C++ captures.
#include "tracked.h"

#include <Block.h>
#include <stdexcept>

static void (^kept)(void);

TEST(a_variable_owns_its_object_until_the_last_block_goes) {
    {
        __block id object = [Tracked new];
        kept = ^{ object = [Tracked new]; };
    }
    CHECK_EQ(deaths, 0);
    kept();
    CHECK_EQ(deaths, 1);
    kept = nil;
    CHECK_EQ(deaths, 2);
}

TEST(weak_captures_follow_their_object) {
    static id object = [Tracked new];
    static int seen;
    {
        __weak id captured = object;
        __block __weak id variable = object;
        kept = ^{ seen = (captured != nil) + (variable != nil); };
    }
    kept();
    CHECK_EQ(seen, 2);
    object = nil;
    kept();
    CHECK_EQ(seen, 0);
}

TEST(a_block_may_reach_itself_through_a_variable) {
    __block int (^factorial)(int);
    factorial = ^(int n) { return n ? n * factorial(n - 1) : 1; };
    CHECK_EQ(factorial(5), 120);
    factorial = nil;
}

static void *seen_in_dealloc;

@interface Farewell : Tracked
@end

@implementation Farewell
- (void)dealloc {
    kept = ^{ seen_in_dealloc = (__bridge void *)self; };
    kept();
    kept = nil;
}
@end

TEST(a_block_made_in_dealloc_sees_self_and_dealloc_runs_once) {
    static id object = [Farewell new];
    void *address = (__bridge void *)object;
    object = nil;
    CHECK_EQ(seen_in_dealloc, address);
    CHECK_EQ(deaths, 1);
}

struct Counted {
    static inline int alive;
    static inline bool refuse_copies;
    int value = 1;
    Counted() { alive++; }
    Counted(const Counted &other) : value(other.value) {
        if (refuse_copies) throw std::runtime_error("no copies");
        alive++;
    }
    ~Counted() { alive--; }
};

TEST(cxx_captures_are_copied_and_destroyed) {
    {
        Counted captured;
        __block Counted variable;
        kept = ^{ variable.value += captured.value; };
        kept();
        CHECK_EQ(variable.value, 2);
    }
    CHECK_EQ(Counted::alive, 2);
    kept = nil;
    CHECK_EQ(Counted::alive, 0);
}

TEST(a_variable_stays_on_the_stack_if_its_copy_throws) {
    bool thrown = false;
    {
        __block Counted variable;
        Counted *before = &variable;
        Counted::refuse_copies = true;
        try {
            _Block_copy((__bridge void *)^{ variable.value++; });
        } catch (const std::runtime_error &) {
            thrown = true;
        }
        CHECK_EQ(&variable, before);
    }
    CHECK(thrown);
    CHECK_EQ(Counted::alive, 0);
}

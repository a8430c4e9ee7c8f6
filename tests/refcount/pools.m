// Autorelease pools.
#include "malloc_use.h"
#include "mortal.h"
#include "on_threads.h"

#include <objc/objc-internal.h>
#include <russet/russet.h>

TEST(a_pool_drains_newest_first) {
    @autoreleasepool {
        [mortal("a") autorelease];
        objc_autorelease(mortal("b"));
        _objc_rootAutorelease(mortal("c"));
        CHECK_JOURNAL("");
    }
    CHECK_JOURNAL("c, b, a");
}

TEST(an_inner_pool_drains_only_its_own) {
    void *outer = _objc_autoreleasePoolPush();
    [mortal("before") autorelease];
    @autoreleasepool {
        [mortal("inner") autorelease];
    }
    CHECK_JOURNAL("inner");
    [mortal("after") autorelease];
    _objc_autoreleasePoolPop(outer);
    CHECK_JOURNAL("after, before");
}
TEST_AGAIN(also_with_a_page_for_each_pool, an_inner_pool_drains_only_its_own, "OBJC_DEBUG_POOL_ALLOCATION=YES")

TEST(popping_an_outer_pool_pops_the_inner_ones) {
    @autoreleasepool {
        [mortal("outer") autorelease];
        for (int i = 0; i < 3000; i++) objc_autoreleasePoolPush();
        [mortal("inner") autorelease];
    }
    CHECK_JOURNAL("inner, outer");
}

TEST(what_is_autoreleased_during_a_drain_goes_in_that_drain) {
    id filler = [NSObject new];
    @autoreleasepool {
        [mortal("oldest") autorelease];
        [mortal_with_last_words("parent", ^(id dying) {
            CHECK(dying);
            @autoreleasepool {
                [mortal("nested") autorelease];
            }
            for (int i = 0; i < 3000; i++) {
                objc_autoreleasePoolPush();
                objc_retainAutorelease(filler);
            }
            [mortal("child") autorelease];
        }) autorelease];
    }
    CHECK_JOURNAL("parent, nested, child, oldest");
    CHECK_EQ([filler retainCount], 1);
    [filler release];
}

// The sizes cross the ends of the runtime's pages, wherever those are.
TEST(pools_of_every_size_release_each_entry_once) {
    enum { OBJECTS = 7 };
    id objects[OBJECTS];
    for (int i = 0; i < OBJECTS; i++) objects[i] = [NSObject new];
    @autoreleasepool {
        for (int size = 0; size < 1100; size++) {
            objc_retainAutorelease(objects[size % OBJECTS]);
            NSUInteger before = [objects[0] retainCount];
            @autoreleasepool {
                for (int i = 0; i < size % 50 * OBJECTS; i++) objc_retainAutorelease(objects[i % OBJECTS]);
                CHECK_EQ([objects[0] retainCount], before + size % 50);
            }
            CHECK_EQ([objects[0] retainCount], before);
        }
    }
    for (int i = 0; i < OBJECTS; i++) {
        CHECK_EQ([objects[i] retainCount], 1);
        [objects[i] release];
    }
}

TEST(repeats_of_one_object_are_all_released) {
    enum { REPEATS = 140000 };
    id object = mortal("object");
    @autoreleasepool {
        for (int i = 0; i < REPEATS; i++) objc_retainAutorelease(object);
        @autoreleasepool {
            objc_retainAutorelease(object);
        }
        CHECK_EQ([object retainCount], REPEATS + 1);
        [object release];
    }
    CHECK_JOURNAL("object");
}

static void autorelease_a_b_a(void) {
    @autoreleasepool {
        id first = [mortal("a") autorelease];
        [mortal("b") autorelease];
        objc_retainAutorelease(first);
    }
}

// Coalescing is asked for by name, since it is off under a memory checker.
TEST_WITH_ENV(a_repeat_moves_to_the_top, "OBJC_DISABLE_AUTORELEASE_COALESCING=NO") {
    autorelease_a_b_a();
    CHECK_JOURNAL("a, b");
}

TEST_WITH_ENV(not_without_coalescing, "OBJC_DISABLE_AUTORELEASE_COALESCING=YES",
              "OBJC_DISABLE_AUTORELEASE_COALESCING_LRU=YES") {
    autorelease_a_b_a();
    CHECK_JOURNAL("b, a");
}

TEST_WITH_ENV(nor_when_only_neighbours_coalesce, "OBJC_DISABLE_AUTORELEASE_COALESCING=NO",
              "OBJC_DISABLE_AUTORELEASE_COALESCING_LRU=YES") {
    autorelease_a_b_a();
    CHECK_JOURNAL("b, a");
}

TEST(a_thread_drains_what_it_left_when_it_exits) {
    @autoreleasepool {
        [mortal("main") autorelease];
        on_threads(1, ^(int thread) {
            (void)thread;
            [mortal_with_last_words("without a pool", ^(id dying) {
                CHECK(dying);
                [mortal("during exit") autorelease];
            }) autorelease];
            objc_autoreleasePoolPush();
            [mortal("never popped") autorelease];
        });
        CHECK_JOURNAL("never popped, without a pool, during exit");
    }
    CHECK_JOURNAL("main");
}

static void autorelease_at_exit(void *name) { [mortal(name) autorelease]; }

TEST(a_later_thread_destructor_may_autorelease) {
    static pthread_key_t key;
    on_threads(1, ^(int thread) {
        (void)thread;
        [mortal("early") autorelease];
        pthread_key_create(&key, autorelease_at_exit);
        pthread_setspecific(key, "late");
    });
    CHECK_CONTAINS(journal, "early");
    CHECK_CONTAINS(journal, "late");
}

TEST_WITH_ENV(a_variable_reports_a_missing_pool, "OBJC_DEBUG_MISSING_POOLS=YES") {
    static id leaked;
    leaked = mortal("leaked");
    CHECK_STDERR("outside any pool", on_threads(1, ^(int thread) {
                     (void)thread;
                     [leaked autorelease];
                 }));
    CHECK_CONTAINS(check_captured(), "Mortal");
    CHECK_JOURNAL("");

    @autoreleasepool {
        [mortal("pooled") autorelease];
    }
    CHECK_JOURNAL("pooled");
}

static void fill_a_pool(int count) {
    @autoreleasepool {
        for (int i = 0; i < count; i++) [[NSObject new] autorelease];
    }
}

TEST_WITH_ENV(a_variable_reports_the_high_water_mark, "OBJC_PRINT_POOL_HIGHWATER=YES") {
    CHECK_STDERR("hold more than ever before", fill_a_pool(2000));
}

TEST_WITH_ENV(a_variable_reports_a_deep_pool, "OBJC_DEBUG_POOL_DEPTH=2") { CHECK_STDERR("pool", fill_a_pool(20000)); }

TEST(one_drain_gives_back_the_memory_of_a_deep_stack) {
    size_t before = bytes_in_use();
    @autoreleasepool {
        for (int i = 0; i < 1000000; i++) objc_autoreleasePoolPush();
    }
    CHECK(bytes_in_use() < before + (1 << 20));
}

TEST(a_thread_may_exit_after_only_an_empty_pool) {
    on_threads(1, ^(__attribute__((unused)) int thread) {
        objc_autoreleasePoolPop(objc_autoreleasePoolPush());
        CHECK_EQ(russet_pool_count(nil), 0);
    });
}

TEST(a_token_that_is_no_open_pool_is_fatal) {
    void *outer = objc_autoreleasePoolPush();
    [[NSObject new] autorelease];
    void *middle = objc_autoreleasePoolPush();
    void *inner = objc_autoreleasePoolPush();
    objc_autoreleasePoolPop(middle);
    CHECK_DIES("autorelease pool", objc_autoreleasePoolPop(inner));
    CHECK_DIES("autorelease pool", objc_autoreleasePoolPop(&outer));

    // The old token's place now holds an object.
    [[NSObject new] autorelease];
    CHECK_DIES("autorelease pool", objc_autoreleasePoolPop(middle));
    objc_autoreleasePoolPop(outer);
}

TEST(popping_an_empty_pool_leaves_the_outer_one) {
    @autoreleasepool {
        [mortal("outer") autorelease];
        void *token = objc_autoreleasePoolPush();
        objc_autoreleasePoolPop(token);
        CHECK_JOURNAL("");
        CHECK_DIES("autorelease pool", objc_autoreleasePoolPop(token));
        CHECK_DIES("autorelease pool", objc_autoreleasePoolPop(NULL));
    }
    CHECK_JOURNAL("outer");
}

TEST(printing_lists_the_pending_objects) {
    @autoreleasepool {
        char address[32];
        snprintf(address, sizeof address, "%p", (void *)[mortal("") autorelease]);
        CHECK_STDERR(address, _objc_autoreleasePoolPrint());
        CHECK_CONTAINS(check_captured(), "Mortal");
    }
}

TEST(the_pending_releases_can_be_counted) {
    id object = mortal("object"), other = mortal("other");
    @autoreleasepool {
        [[object retain] autorelease];
        @autoreleasepool {
            [[object retain] autorelease];
            [object autorelease];
            [other autorelease];
            CHECK(russet_pool_count(object) == 3 && russet_pool_count(other) == 1 && russet_pool_count(nil) == 4);
            on_threads(1, ^(int index) { CHECK_EQ(russet_pool_count(nil), index); });
        }
        CHECK_EQ(russet_pool_count(object), 1);
    }
    CHECK_EQ(russet_pool_count(nil), 0);
}

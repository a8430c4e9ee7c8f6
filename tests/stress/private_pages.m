// test: white-box once
// A page is shared while its owner is counting in it with plain stores. No update may be lost.
#include "stress.h"

#include "heap/heap.h"
#include "heap/private.h"

#include <Block.h>
#include <objc/NSObject.h>
#include <objc/objc-internal.h>

enum { VISITOR_RETAINS = 3, MOST_MADE = 64 };

// So large that a page holds few, and fresh pages come often.
struct ballast {
    char bytes[HEAP_SMALL_MAX - 64];
};

static id make_object(void) { return class_createInstance([NSObject class], sizeof(struct ballast)); }

static id make_block(void) {
    struct ballast ballast = {{0}};
    return (id)Block_copy(^{ (void)ballast; });
}

static _Atomic(id) offered; // the visitor sets it back to nil

// A store that misses the cache holds back the stores after it, which is what the sharer's barrier is there for.
static void clog_store_buffer(void) {
    static volatile char far_apart[8 << 20];
    far_apart[random_below(sizeof far_apart)] = 1;
}

static void count_while_visited(id (*make)(void)) {
    id made[MOST_MADE], object;
    size_t count = 0;
    do {
        CHECK(count < MOST_MADE);
        // A thread whose pages keep being shared would stop making them private.
        if (count > 0) heap_thread.heap->shares = heap_thread.heap->shared_ahead = 0;
        object = made[count++] = make();
    } while (private_is_shared(object));

    offered = object;
    for (unsigned turn = 1; atomic_load_explicit(&offered, memory_order_acquire); turn++) {
        if (turn % 4 == 0) clog_store_buffer();
        objc_release(objc_retain(object));
        if (turn % 4096) continue;
        if (stress_is_over) return;
        sched_yield();
    }
    CHECK(private_is_shared(object));
    CHECK_EQ([object retainCount], 1 + VISITOR_RETAINS);
    for (int i = 0; i < VISITOR_RETAINS; i++) objc_release(object);
    while (count > 0) objc_release(made[--count]);
}

static void visit(void) {
    id object = offered;
    if (!object) {
        sched_yield();
        return;
    }
    stress_dawdle();
    for (int i = 0; i < VISITOR_RETAINS; i++) objc_retain(object);
    offered = nil;
}

static void share_pages_of(id (*make)(void)) {
    id probe = make();
    if (private_is_shared(probe)) check_skip("pages are never private here");
    objc_release(probe);
    // The child of a fork visits too, and must not wait for an owner that is gone.
    stress_run(2, 100, ^{ stress_index == 0 ? count_while_visited(make) : visit(); });
}

TEST_WITH_ENV(an_objects_count_survives_sharing, "RUSSET_HEAP=russet") { share_pages_of(make_object); }

TEST_WITH_ENV(a_blocks_count_survives_sharing, "RUSSET_HEAP=russet") { share_pages_of(make_block); }

// test: white-box once
// The mode of a page changes while threads are counting in it. No update may be lost.
#include "pages.h"
#include "stress.h"

enum { VISITOR_RETAINS = 3 };

static _Atomic(id) offered; // the visitor sets it back to nil

// A store that misses the cache holds back the stores after it, which is what the sharer's barrier is there for.
static void clog_store_buffer(void) {
    static volatile char far_apart[8 << 20];
    far_apart[random_below(sizeof far_apart)] = 1;
}

static void count_while_visited(id (*make)(void)) {
    struct fresh fresh;
    id object = make_in_private_page(make, &fresh);
    offered = object;
    for (unsigned turn = 1; atomic_load_explicit(&offered, memory_order_acquire); turn++) {
        if (turn % 4 == 0) clog_store_buffer();
        objc_release(objc_retain(object));
        if (turn % 4096) continue;
        if (stress_is_over) return;
        sched_yield();
    }
    CHECK(!is_private_here(object) || page_of(object)->was_taken);
    CHECK_EQ([object retainCount], 1 + VISITOR_RETAINS);
    for (int i = 0; i < VISITOR_RETAINS; i++) objc_release(object);
    release_fresh(&fresh);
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
    skip_without_private_pages();
    // The child of a fork visits too, and must not wait for an owner that is gone.
    stress_run(2, 100, ^{ stress_index == 0 ? count_while_visited(make) : visit(); });
}

TEST_WITH_ENV(an_objects_count_survives_sharing, "RUSSET_HEAP=russet") { share_pages_of(make_object); }

TEST_WITH_ENV(a_blocks_count_survives_sharing, "RUSSET_HEAP=russet") { share_pages_of(make_block); }

// Each thread takes the page whenever it can, and the other shares it again. With references to spare,
// a lost update shows as a wrong count and not as a crash.
static void take_page_in_turns(id object) {
    enum { SPARE = 1000 };
    static atomic_long takes;
    for (int i = 0; i < SPARE; i++) objc_retain(object);
    stress_run(2, 3000, ^{
        if (random_below(8) == 0) {
            ask_to_take_a_page();
            objc_release(objc_retain(object));
            takes += is_private_here(object);
        }
        for (size_t left = random_below(100); left > 0; left--) {
            if (left % 4 == 0) clog_store_buffer();
            objc_release(objc_retain(object));
        }
    });
    CHECK_EQ([object retainCount], 1 + SPARE);
    CHECK(takes > 0);
}

TEST_WITH_ENV(an_objects_count_survives_the_taking_of_its_page, "RUSSET_HEAP=russet") {
    skip_without_private_pages();
    take_page_in_turns(make_object());
}

TEST_WITH_ENV(so_does_a_blocks, "RUSSET_HEAP=russet") {
    skip_without_private_pages();
    take_page_in_turns(make_block());
}

// A cache that owns nothing, and from which an object is removed as its ivars are destroyed.

static _Atomic(id) cached;
static pthread_mutex_t cache_lock = PTHREAD_MUTEX_INITIALIZER;
static atomic_bool is_revived;

static void leave_cache(void) {
    pthread_mutex_lock(&cache_lock);
    CHECK(!is_revived);
    cached = nil;
    pthread_mutex_unlock(&cache_lock);
}

static void look_in_cache(void) {
    if (stress_index == STRESS_CHILD || !cached) return;
    pthread_mutex_lock(&cache_lock);
    id object = cached;
    bool found = object && _objc_rootTryRetain(object);
    is_revived = found;
    pthread_mutex_unlock(&cache_lock);
    if (!found) return;
    stress_dawdle();
    CHECK(!_objc_rootIsDeallocating(object));
    is_revived = false;
    objc_release(object);
}

static void cache_and_release(Class cls) {
    if (cached) return;
    id object = [cls new];
    *mode_of(object) = MODE_SHARED; // as if no thread had pinned it yet
    cached = object;
    stress_dawdle();
    for (int i = 0; i < 8; i++) clog_store_buffer();
    objc_release(object);
}

TEST_WITH_ENV(a_last_release_races_safely_with_a_try_to_retain, "RUSSET_HEAP=russet") {
    skip_without_private_pages();
    Class cls = objc_allocateClassPair([NSObject class], "Cached", 0);
    class_addMethod(cls, sel_registerName(".cxx_destruct"), (IMP)leave_cache, "v@:");
    objc_registerClassPair(cls);
    stress_run(2, 20000, ^{ stress_index == 0 ? cache_and_release(cls) : look_in_cache(); });
}

#include "refcount/pool.h"

#include "base/cpu.h"
#include "base/memory.h"
#include "base/report.h"
#include "base/thread.h"
#include "refcount/retain.h"

#include <objc/objc-internal.h>
#include <pthread.h>
#include <russet/russet.h>
#include <stdlib.h>

#define NOT_YET_USED ((id)1)
#define PLACEHOLDER_TOKEN ((void *)1)
#define ONE_MORE ((uintptr_t)1 << 48)
#define REPEATS (-ONE_MORE & ~CPU_POINTER_TAG)

enum { PAGE_ENTRIES = 4096 / sizeof(id), ENTRIES_ALWAYS_KEPT = 64 << 10, COALESCING_REACH = 4 };

_Thread_local struct pool_stack pool = {.parked = NOT_YET_USED};
_Thread_local EXPORT_TO_COPIES(pool);

// A boundary's serial number may reach into the bits of a tag.
static id object_in(uintptr_t entry) { return CPU_POINTER_TAG && !(entry % ONE_MORE) ? nil : (id)(entry & ~REPEATS); }
static size_t releases_in(uintptr_t entry) { return 1 + (entry & REPEATS) / ONE_MORE; }
static size_t depth(void) { return (size_t)(pool.top - pool.base); }
static size_t capacity(void) { return (size_t)(pool.end - pool.base); }

static void resize(size_t entries) {
    size_t kept = depth();
    pool.base = memory_resize(pool.base, entries, sizeof *pool.base);
    pool.top = pool.base + kept;
    pool.end = pool.base + entries;
}

// While pools are watched the limit stays at the top, which rules out the tuned paths.
static void set_limit(void) { pool.limit = options.watch_pools ? pool.top : pool.end; }

static void append(uintptr_t entry) {
    if (slowpath(pool.top == pool.end)) {
        resize(pool.base ? 2 * capacity() : PAGE_ENTRIES);
        if (pool.has_placeholder) *pool.top++ = 0;
        pool.has_placeholder = false;
    }
    *pool.top++ = entry;
    set_limit();
}

// Adding

// Finds the object among the last few entries of this pool, and moves it to the top with one more release owed.
static bool coalesce(id object) {
    size_t reach = options.disable_coalescing ? 0 : options.disable_coalescing_lru ? 1 : COALESCING_REACH;
    for (uintptr_t *entry = pool.top; reach > 0 && entry > pool.base && object_in(*--entry); reach--) {
        uintptr_t raised = *entry + ONE_MORE;
        if (object_in(*entry) != object || !(raised & REPEATS)) continue;
        for (; entry + 1 < pool.top; entry++) entry[0] = entry[1];
        *entry = raised;
        return true;
    }
    return false;
}

// A name to break on.
static NOINLINE void objc_autoreleaseNoPool(id object) {
    report_misuse(options.debug_missing_pools,
                  "the %s at %p leaks: thread %#lx autoreleased it outside any pool; put the thread's work in an "
                  "@autoreleasepool, or break on objc_autoreleaseNoPool to see where",
                  object_getClassName(object), (void *)object, pthread_self());
}

static void add(id object) {
    if (slowpath(options.debug_missing_pools) && !depth() && !pool.has_placeholder) {
        objc_autoreleaseNoPool(object);
        return;
    }
    if (!coalesce(object)) append((uintptr_t)object);
    if (slowpath(options.debug_pool_depth > 0) && depth() / PAGE_ENTRIES >= (size_t)options.debug_pool_depth &&
        !pool.reported) {
        pool.reported = depth();
        report("the pools of thread %#lx have grown to %zu entries; is a loop missing an @autoreleasepool?",
               pthread_self(), depth());
    }
}

id pool_add_slow(id object) {
    if (slowpath(pool.parked)) pool_unpark();
    add(object);
    return object;
}
EXPORT_TO_COPIES(pool_add_slow);

// Draining

static ALWAYS_INLINE void drop_top(void) {
    *--pool.top = 0; // a stale entry would hide its object from a leak checker
}

// Takes one release off the top entry, and returns the object that is owed it. Nil for a boundary.
static NOINLINE id take_slow(void) {
    uintptr_t entry = pool.top[-1];
    if ((entry & REPEATS) && object_in(entry))
        pool.top[-1] = entry - ONE_MORE;
    else
        drop_top();
    set_limit();
    return object_in(entry);
}

// A release may run code that adds to the stack or moves it, so each turn looks afresh.
static void drain_to(size_t kept) {
    KEEP_FRAME_POINTER();
    for (;;) {
        if (slowpath(pool.parked)) pool_unpark();
        if (depth() <= kept) break;
        id object = (id)pool.top[-1];
        if (slowpath((uintptr_t)object >= ONE_MORE) || slowpath(options.watch_pools))
            object = take_slow();
        else
            drop_top();
        release(object);
    }
    while (slowpath(capacity() > ENTRIES_ALWAYS_KEPT) && depth() < capacity() / 8) {
        resize(capacity() / 4);
        set_limit();
    }
}

static void drain_at_exit(void) {
    drain_to(0);
    free(pool.base);
    pool = (struct pool_stack){.parked = NOT_YET_USED};
}

void pool_unpark(void) {
    id object = pool.parked;
    pool.parked = nil;
    if (object == NOT_YET_USED)
        thread_on_exit(THREAD_EXIT_POOLS, drain_at_exit);
    else
        add(object);
}

// Pools. A token is the byte offset just past its boundary, and under OBJC_DEBUG_POOL_ALLOCATION both carry a serial
// number, so that the token of a popped pool cannot pass for that of a later one.

static NOINLINE void *push_slow(void) {
    if (slowpath(pool.parked)) pool_unpark();
    if (slowpath(!pool.base) && !pool.has_placeholder && !options.debug_pool_allocation) {
        pool.has_placeholder = true;
        return PLACEHOLDER_TOKEN;
    }
    uintptr_t boundary = slowpath(options.debug_pool_allocation) ? ++pool.serial * ONE_MORE : 0;
    append(boundary);
    return (void *)(boundary + depth() * sizeof(id));
}

void *objc_autoreleasePoolPush(void) {
    if (slowpath(pool.parked) || slowpath(pool.top == pool.limit)) return push_slow();
    *pool.top++ = 0;
    return (void *)(depth() * sizeof(id));
}

// A name to break on.
static NOINLINE _Noreturn void objc_autoreleasePoolInvalid(const void *token) {
    fatal("there is no autorelease pool %p to pop: it was popped before, or after an outer pool, or it is another "
          "thread's; pop each pool once, innermost first, and break on objc_autoreleasePoolInvalid to see where",
          token);
}

static void print_high_water(void) {
    if (depth() <= pool.reported) return;
    pool.reported = depth();
    report("the pools of thread %#lx hold more than ever before: %zu entries", pthread_self(), depth());
}

static NOINLINE void pop_slow(void *token) {
    if (slowpath(pool.parked)) pool_unpark();
    if (token == PLACEHOLDER_TOKEN && pool.has_placeholder) {
        pool.has_placeholder = false;
        return;
    }
    uintptr_t offset = token == PLACEHOLDER_TOKEN ? sizeof(id) : (uintptr_t)token % ONE_MORE;
    size_t position = offset / sizeof(id) - 1;
    if (offset % sizeof(id) || position >= depth() || pool.base[position] != ((uintptr_t)token & -ONE_MORE))
        objc_autoreleasePoolInvalid(token);
    if (slowpath(options.print_pool_highwater)) print_high_water();
    drain_to(position);
}

// The tuned path is for a pool that is empty, as most around a queue's work item are.
void objc_autoreleasePoolPop(void *token) {
    if (!pool.parked && (uintptr_t)token == depth() * sizeof(id) && token && !pool.top[-1] && !options.watch_pools)
        pool.top--;
    else
        pop_slow(token);
}

void *_objc_autoreleasePoolPush(void) { return objc_autoreleasePoolPush(); }

void _objc_autoreleasePoolPop(void *token) { objc_autoreleasePoolPop(token); }

size_t russet_pool_count(id object) {
    if (pool.parked) pool_unpark();
    size_t count = 0;
    for (size_t i = 0; i < depth(); i++) {
        id held = object_in(pool.base[i]);
        if (held && (!object || held == object)) count += releases_in(pool.base[i]);
    }
    return count;
}

void _objc_autoreleasePoolPrint(void) {
    if (pool.parked) pool_unpark();
    report("the pools of thread %#lx hold %zu entries", pthread_self(), depth() + pool.has_placeholder);
    if (pool.has_placeholder) report("[0] a pool begins");
    for (size_t i = 0; i < depth(); i++) {
        id object = object_in(pool.base[i]);
        if (object)
            report("[%zu] %p %s, autoreleased %zu times", i, (void *)object, object_getClassName(object),
                   releases_in(pool.base[i]));
        else
            report("[%zu] a pool begins", i);
    }
}

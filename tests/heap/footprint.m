// test: native once
// How much memory the process holds: what an object costs, what comes back, and that endless work stays level.
#include "on_threads.h"

#include <objc/NSObject.h>
#include <objc/message.h>
#include <objc/objc-internal.h>
#include <russet/russet.h>

#include <malloc.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { KIB = 1 << 10, MIB = 1 << 20, BURST = 24 * MIB };

// What may stay after a burst: the reserve of empty pages, and a few pages in use.
enum { LEFT_BEHIND = 3 * MIB };

// The resident memory that no file backs. This file counts pages, where the other ones keep estimates.
static long resident(void) {
    char text[2048] = "";
    FILE *file = fopen("/proc/self/smaps_rollup", "r");
    CHECK(file && fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    return strtol(strchr(strstr(text, "Anonymous:"), ' '), NULL, 10) * KIB;
}

static long baseline(void) {
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0); // in stacks and in malloc, huge pages would round every figure to 2 MiB
    [[NSObject new] release];
    resident();
    return resident();
}

#define CHECK_AT_MOST(bytes, limit)                                                                                    \
    do {                                                                                                               \
        long seen = (bytes);                                                                                           \
        printf("%s: %ld KiB\n", #bytes, seen / KIB);                                                                   \
        CHECK(seen <= (limit));                                                                                        \
    } while (0)

@interface Node : NSObject {
  @public
    Node *_next;
}
@end

@implementation Node
@end

static Node *make_node(size_t size, Node *next) {
    Node *node = class_createInstance([Node class], size - 16);
    node->_next = next;
    return node;
}

static Node *make_list(size_t size, size_t total) {
    Node *list = nil;
    for (size_t i = 0; i < total / size; i++) list = make_node(size, list);
    return list;
}

static void free_list(Node *list) {
    for (Node *next; list; list = next) {
        next = list->_next;
        [list release];
    }
}

// Costs

TEST(a_16_byte_object_costs_at_most_16_and_a_half) {
    enum { OBJECTS = 1000000 };
    long before = baseline();
    make_list(16, 16 * OBJECTS);
    CHECK_AT_MOST(resident() - before, 33 * OBJECTS / 2);
}

TEST(what_one_size_frees_serves_another) {
    enum { SMALL_BURST = MIB + MIB / 2 }; // within the reserve, so that none of it goes back to the OS
    long before = baseline();
    for (size_t size = 16; size <= 4096; size *= 4) free_list(make_list(size, SMALL_BURST));
    CHECK_AT_MOST(resident() - before, SMALL_BURST + 512 * KIB);
}

TEST(freed_memory_goes_back_to_the_system) {
    long before = baseline();
    Node *list = make_list(128, BURST);
    CHECK(resident() - before >= BURST - 64 * KIB);
    free_list(list);
    CHECK_AT_MOST(resident() - before, LEFT_BEHIND);
}

static void free_on_another_thread(Node *list) {
    on_threads(1, ^(int index __attribute__((unused))) { free_list(list); });
}

TEST(also_when_another_thread_frees_it_while_its_maker_sleeps) {
    long before = baseline();
    free_on_another_thread(make_list(128, BURST));
    CHECK_AT_MOST(resident() - before, LEFT_BEHIND);
}

// The maker then leaves each page with a few blocks free.
TEST(also_when_the_maker_made_temporaries_of_the_same_size) {
    long before = baseline();
    Node *list = nil;
    for (size_t i = 0; i < BURST / 128; i++) {
        list = make_node(128, list);
        [make_node(128, nil) release];
    }
    free_on_another_thread(list);
    CHECK_AT_MOST(resident() - before, LEFT_BEHIND);
}

// Takes every so many nodes out of a list, and returns a list of those.
static Node *pick_from(Node *list, size_t every) {
    Node *picked = nil;
    for (size_t i = 1; list && list->_next; list = list->_next, i++) {
        if (i % every) continue;
        Node *node = list->_next;
        list->_next = node->_next;
        node->_next = picked;
        picked = node;
    }
    return picked;
}

static void free_on_both_threads(size_t makers_share, bool maker_is_first) {
    long before = baseline();
    Node *list = make_list(128, BURST), *own = pick_from(list, makers_share);
    if (maker_is_first) free_list(own);
    free_on_another_thread(list);
    if (!maker_is_first) free_list(own);
    CHECK_AT_MOST(resident() - before, LEFT_BEHIND);
}

TEST(also_when_the_maker_first_frees_a_few_of_each_page) { free_on_both_threads(100, true); }
TEST(also_when_the_maker_first_frees_many_of_each_page) { free_on_both_threads(3, true); }
TEST(also_when_the_maker_frees_the_last_of_each_page) { free_on_both_threads(100, false); }

// Threads that stay, with nothing to do

static sem_t fell_idle;

static void *work_then_idle(void *work) {
    ((void (^)(void))work)();
    sem_post(&fell_idle);
    for (;;) pause();
}

static void leave_idle_after(void (^work)(void)) {
    pthread_create(&(pthread_t){0}, NULL, work_then_idle, work);
    sem_wait(&fell_idle);
}

TEST(an_idle_thread_does_not_hold_back_the_pages_that_it_emptied) {
    enum { THREADS = 40 };
    long before = baseline();
    Node *lists[THREADS];
    for (int i = 0; i < THREADS; i++) lists[i] = make_list(128, BURST / THREADS);
    for (int i = 0; i < THREADS; i++) {
        Node *list = lists[i];
        leave_idle_after(^{ free_list(list); });
    }
    CHECK_AT_MOST(resident() - before, LEFT_BEHIND + THREADS * (64 + 32) * KIB); // a page that it shares with the next
}

static long cost_of_idle_thread(void * (^make)(size_t size), void (*destroy)(void *)) {
    enum { THREADS = 100, SIZES = 30 };
    long before = resident();
    for (int i = 0; i < THREADS; i++) {
        leave_idle_after(^{
            for (int round = 0; round < 100; round++) {
                void *made[SIZES];
                for (size_t size = 0; size < SIZES; size++) made[size] = make(16 + 16 * size);
                for (size_t size = 0; size < SIZES; size++) destroy(made[size]);
            }
        });
    }
    return (resident() - before) / THREADS;
}

static void release_node(void *node) { [(Node *)node release]; }

TEST(an_idle_thread_holds_at_most_three_times_what_it_would_with_malloc) {
    baseline();
    long with_malloc = cost_of_idle_thread(
        ^(size_t size) { return memset(malloc(size), 1, size); }, free);
    CHECK_AT_MOST(cost_of_idle_thread(
                      ^(size_t size) { return (void *)make_node(size, nil); }, release_node),
                  3 * with_malloc);
}

// Where huge pages are always on, the kernel sooner or later does by itself what this asks for.
TEST(huge_pages_do_not_bring_back_what_was_returned) {
    enum { COLLAPSE = 25, HUGE_PAGE = 2 * MIB }; // MADV_COLLAPSE, from Linux 6.1
    char *probe = aligned_alloc(HUGE_PAGE, HUGE_PAGE);
    *(volatile char *)probe = 1;
    if (madvise(probe, HUGE_PAGE, COLLAPSE) != 0) check_skip("this kernel makes no huge pages on request");

    Node *list = make_list(128, BURST), *survivors = pick_from(list, MIB / 128);
    free_list(list);
    long before = resident();
    for (Node *node = survivors; node; node = node->_next)
        madvise((char *)node - (uintptr_t)node % HUGE_PAGE, HUGE_PAGE, COLLAPSE);
    CHECK_AT_MOST(resident() - before, 256 * KIB);
}

TEST(memory_also_goes_back_when_its_maker_has_exited) {
    long before = baseline();
    __block Node *list;
    on_threads(1, ^(int index __attribute__((unused))) { list = make_list(128, BURST); });
    free_list(list);
    CHECK_AT_MOST(resident() - before, LEFT_BEHIND);
}

TEST(a_large_object_is_zeroed_costs_only_what_is_touched_and_goes_back) {
    long before = baseline();
    Node *node = make_node(BURST, nil);
    CHECK_EQ(russet_allocation_size(node), BURST);
    CHECK_AT_MOST(resident() - before, 128 * KIB);
    char *bytes = object_getIndexedIvars(node);
    for (size_t i = 0; i < BURST - 16; i += 4096) CHECK_EQ(bytes[i]++, 0);
    CHECK(resident() - before >= BURST - 64 * KIB);
    [node release];
    CHECK_AT_MOST(resident() - before, 128 * KIB);
}

// Endless work. A leak of one malloc block a round would be several times the allowance.

static void check_level(int rounds, void (^round)(int number)) {
    baseline();
    for (int i = 0; i < rounds / 8; i++) round(i);
    long before = resident(), from_malloc = (long)mallinfo2().uordblks;
    for (int i = 0; i < rounds; i++) round(i);
    CHECK_AT_MOST((long)mallinfo2().uordblks - from_malloc, 8L * rounds);
    CHECK_AT_MOST(resident() - before, 256 * KIB);
}

static int send_number(id receiver, SEL selector) { return ((int (*)(id, SEL))objc_msgSend)(receiver, selector); }

TEST(swizzling_stays_level) {
    Node *node = [Node new];
    SEL selector = sel_registerName("number");
    check_level(20000, ^(int number) {
        IMP old =
            class_replaceMethod([NSObject class], selector, imp_implementationWithBlock(^{ return number; }), "i@:");
        imp_removeBlock(old);
        CHECK_EQ(send_number(node, selector), number);
        if (number % 16 == 0) _objc_flush_caches([Node class]);
    });
}

TEST(making_and_disposing_of_classes_stays_level) {
    check_level(4000, ^(int number) {
        char name[32];
        snprintf(name, sizeof name, "Made%d", number);
        Class cls = objc_allocateClassPair([Node class], name, 0);
        IMP imp = imp_implementationWithBlock(^{ return number; });
        CHECK(class_addMethod(cls, @selector(number), imp, "i@:") && class_addIvar(cls, name, 8, 3, "q"));
        CHECK(class_addProperty(cls, name, &(objc_property_attribute_t){"T", "q"}, 1));
        CHECK(class_addProtocol(cls, @protocol(NSObject)));
        objc_registerClassPair(cls);
        id object = [cls new], weak;
        objc_initWeak(&weak, cls);
        objc_setAssociatedObject(cls, name, object, OBJC_ASSOCIATION_ASSIGN);
        CHECK_EQ(send_number(object, @selector(number)), number);
        [object release];
        objc_disposeClassPair(cls);
        CHECK_EQ(weak, nil);
        imp_removeBlock(imp);
    });
}

TEST(thread_turnover_stays_level) {
    static Node *left[2];
    static pthread_barrier_t both_have_heaps; // or one thread might take over the other's, in some rounds only
    pthread_barrier_init(&both_have_heaps, NULL, 2);
    check_level(500, ^(int number) {
        on_threads(2, ^(int index) {
            free_list(left[index]);
            left[index] = make_list(16 + 16 * (size_t)(number % 8), 4 * KIB);
            pthread_barrier_wait(&both_have_heaps);
            @synchronized(left[index]) {
                [[Node new] autorelease];
            }
        });
    });
}

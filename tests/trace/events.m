// test: arc no-arc -fobjc-weak
// The events that russet_trace_start gives: their order, nesting, reasons and numbers.
#include "check.h"
#import <Foundation/Foundation.h>
#include <objc/message.h>
#include <objc/objc-internal.h>
#include <pthread.h>
#include <russet/russet.h>
#include <russet/trace.h>
#include <setjmp.h>
#include <stdatomic.h>

// Each step as "name(details){steps inside}", with "!" after one that an exception left.
static char tree[8192];
static russet_event last_of[RUSSET_STEP_HEAP_FREE + 1];
static unsigned depth;

static void append(const char *text) {
    size_t length = strlen(tree);
    snprintf(tree + length, sizeof tree - length, "%s", text);
}

static void observe(const russet_event *event, void *context) {
    CHECK(context == tree);
    CHECK_EQ(event->depth, event->leaving ? --depth : depth++);
    if (event->leaving) {
        append(event->threw ? "}!" : "}");
        return;
    }
    last_of[event->step] = *event;
    char text[200];
    russet_event_name(event, text, sizeof text);
    append(text);
    if ((event->reason || event->step == RUSSET_STEP_METHOD) && russet_event_detail(event, text, sizeof text)) {
        append("(");
        append(text);
        append(")");
    }
    append("{");
}

static void start(void) { CHECK(russet_trace_start(observe, tree)); }

static void *volatile kept;
static void keep(void *object) {
    static void *volatile earlier[64]; // so that a leak checker still finds them
    static size_t count;
    CHECK(count < 64);
    earlier[count++] = kept = object;
    (void)earlier;
}
#define KEEP(object) keep(OWNED(object))
#if __has_feature(objc_arc)
#define OWNED(object) (__bridge_retained void *)(object)
#else
#define OWNED(object) (void *)(object)
#endif

// Through void *, so that ARC adds nothing of its own.
static void release(void *object) { ((void (*)(void *))(void *)objc_release)(object); }

@interface Plain : NSObject {
    int _only;
}
@end
@implementation Plain
@end

@interface Extended : NSObject
@end
@implementation Extended
@end
@implementation Extended (Counting)
+ (instancetype)alloc {
    return [super alloc];
}
@end

@interface Heir : Extended
@end
@implementation Heir
@end

@interface Eager : NSObject
@end
@implementation Eager
+ (void)initialize {
    KEEP([self alloc]);
}
@end

@interface Owner : NSObject
@end
@implementation Owner
- (instancetype)initWithPets:(int)count {
    if (!(self = [super init])) return nil;
    for (int i = 0; i < count; i++) KEEP([Plain new]);
    return self;
}
@end

static jmp_buf escape;

@interface Thrower : NSObject
@end
@implementation Thrower
- (instancetype)init {
    @throw @"no";
}
@end

@interface Jumper : NSObject
@end
@implementation Jumper
+ (instancetype)alloc {
    longjmp(escape, 1);
}
@end

@interface Catcher : NSObject
@end
@implementation Catcher
- (instancetype)init {
    if (!setjmp(escape)) KEEP([Jumper alloc]);
    return self;
}
@end

TEST(the_sizes_and_the_isa_are_the_objects_own) {
    start();
    KEEP(class_createInstance([Plain class], 20));
    russet_event size = last_of[RUSSET_STEP_INSTANCE_SIZE], isa = last_of[RUSSET_STEP_INIT_INSTANCE_ISA];
    CHECK_EQ(size.declared_size, 12);
    CHECK_EQ(size.word_size, 16);
    CHECK_EQ(size.extra_bytes, 20);
    CHECK_EQ(size.size, 48);
    CHECK_EQ(size.size, russet_allocation_size((__bridge id)kept));
    CHECK(isa.object == kept);
    CHECK_EQ(isa.isa_before, 0);
    CHECK_EQ(isa.isa_after, *(uint64_t *)kept);

    char text[80];
    const char expected[] = "12 bytes of ivars → 16 by word + 20 extra → 48 by align16";
    CHECK_EQ(russet_event_detail(&size, text, sizeof text), strlen(expected));
    CHECK_STR(text, expected);
    CHECK_EQ(russet_event_detail(&size, text, 3), strlen(expected));
    CHECK_STR(text, "12");
    CHECK_EQ(russet_event_name(&size, NULL, 0), strlen("instanceSize"));
}

TEST_WITH_ENV(the_malloc_heap_shows_calloc, "RUSSET_HEAP=malloc") {
    start();
    KEEP([Plain alloc]);
    CHECK_CONTAINS(tree, "instanceSize{}calloc{}initInstanceIsa{}");
    CHECK(last_of[RUSSET_STEP_CALLOC].object == kept);
}

TEST_WITH_ENV(a_raw_isa_shows_init_isa, "OBJC_DISABLE_NONPOINTER_ISA=YES") {
    start();
    KEEP([Plain alloc]);
    CHECK_EQ(last_of[RUSSET_STEP_INIT_ISA].isa_after, (uintptr_t)objc_getClass("Plain"));
}

TEST(a_class_that_was_on_the_tuned_path_is_seen) {
    KEEP([[Plain alloc] init]);
    KEEP([Plain new]);
    start();
    KEEP([Plain new]);
    CHECK_CONTAINS(tree, "+[NSObject new]{callAlloc(default AWZ: no message is needed){_objc_rootAllocWithZone{");
    CHECK_CONTAINS(tree, "objc_msgSend(init){-[NSObject init]{}}");
}

TEST(stopping_ends_the_events_and_one_observer_is_all) {
    start();
    CHECK(!russet_trace_start(observe, NULL));
    russet_trace_stop();
    KEEP([Plain new]);
    CHECK_STR(tree, "");
    CHECK(!russet_trace_start(NULL, NULL));
    start();
    KEEP([Plain new]);
    CHECK_CONTAINS(tree, "+[NSObject new]{");
}

TEST(nil_goes_nowhere) {
    start();
    KEEP(objc_alloc_init(Nil));
    CHECK_STR(tree, "objc_alloc_init{callAlloc(the receiver is nil, and so is the result){}"
                    "objc_msgSend(init)(the receiver is nil, and so is the result){}}");
}

TEST(a_category_is_named_also_for_a_subclass) {
    [Heir class];
    start();
    KEEP([Heir alloc]);
    CHECK_CONTAINS(tree, "callAlloc(custom AWZ: category Extended(Counting) overrides +alloc){objc_msgSend(alloc){"
                         "+[Extended(Counting) alloc]{+[NSObject alloc]{_objc_rootAlloc{");
}

static void *replacement(void *cls, SEL selector) {
    (void)selector;
    return ((void *(*)(void *))(void *)_objc_rootAlloc)(cls);
}

TEST(a_swizzle_is_named_and_so_is_its_undoing) {
    [Plain class];
    Method alloc = class_getClassMethod([NSObject class], @selector(alloc));
    IMP original = method_setImplementation(alloc, (IMP)(void *)replacement);
    start();
    KEEP([Plain alloc]);
    CHECK_CONTAINS(tree, "callAlloc(custom AWZ: +[NSObject alloc] was swizzled){objc_msgSend(alloc){"
                         "+[NSObject alloc](swizzled){_objc_rootAlloc{");
    method_setImplementation(alloc, original);
    KEEP([Plain alloc]);
    CHECK_CONTAINS(tree, "callAlloc(custom AWZ: it had an override once){objc_msgSend(alloc){+[NSObject alloc]{");
}

TEST(an_added_method_is_named) {
    class_addMethod(object_getClass([Plain class]), @selector(alloc), (IMP)(void *)replacement, "@16@0:8");
    start();
    KEEP([Plain alloc]);
    CHECK_CONTAINS(tree, "callAlloc(custom AWZ: +alloc was added to Plain at run time){");
}

TEST(a_class_is_custom_during_its_initialize) {
    start();
    KEEP([Eager alloc]);
    CHECK_CONTAINS(tree, "callAlloc(custom AWZ: not initialized yet){objc_msgSend(alloc){+initialize{"
                         "objc_alloc{callAlloc(custom AWZ: +initialize has not finished){");
}

static __attribute__((noinline)) void make_further_down(void) {
    KEEP([Plain alloc]);
    __asm__ volatile("");
}

TEST(a_method_holds_what_it_does_and_nothing_after) {
    [Plain class];
    Owner *owner = [Owner alloc];
    start();
    KEEP([owner initWithPets:2]);
    make_further_down();
    CHECK_CONTAINS(tree, "-[Owner initWithPets:]{-[NSObject init]{}+[NSObject new]{callAlloc");
    CHECK_CONTAINS(tree, "-[NSObject init]{}}}+[NSObject new]{callAlloc");
    CHECK_CONTAINS(tree, "-[NSObject init]{}}}}objc_alloc{");
    CHECK_EQ(depth, 0);
}

TEST(an_exception_leaves_every_step) {
    [Thrower class];
    start();
    @try {
        KEEP([[Thrower alloc] init]);
    } @catch (NSString *reason) {
        CHECK_CONTAINS(tree, "objc_msgSend(init){-[Thrower init]{");
        CHECK_CONTAINS(tree, "}!}!}!");
        CHECK_EQ(depth, 0);
        return;
    }
    FAIL("nothing was thrown");
}

TEST(a_longjmp_leaves_its_steps_with_the_one_around_them) {
    start();
    KEEP([[Catcher alloc] init]);
    CHECK_CONTAINS(tree, "+[Jumper alloc]{");
    CHECK_EQ(depth, 0);
}

TEST(death_shows_what_had_to_be_cleared) {
    KEEP([Plain new]);
    __weak id weak = (__bridge id)kept;
    start();
    release(kept);
    CHECK(!weak);
    CHECK_STR(tree, "_objc_rootRelease{-[NSObject dealloc]{object_dispose{objc_destructInstance{dispose_side_records{}}"
                    "heap_free{}}}}");
    char text[80];
    russet_event_detail(&last_of[RUSSET_STEP_DISPOSE_SIDE_RECORDS], text, sizeof text);
    CHECK_STR(text, "zeroes weak references");
    CHECK_EQ(last_of[RUSSET_STEP_HEAP_FREE].size, 16);
}

TEST_AGAIN(death_with_the_malloc_heap, death_shows_what_had_to_be_cleared, "RUSSET_HEAP=malloc")

static atomic_long entered, left;

static void count_and_allocate(const russet_event *event, void *context) {
    (void)context;
    if (event->step != RUSSET_STEP_INIT_INSTANCE_ISA) return;
    atomic_fetch_add(event->leaving ? &left : &entered, 1);
    release(OWNED([NSObject new]));
}

static void *make_many(void *unused) {
    for (int i = 0; i < 500; i++) release(OWNED([Plain new]));
    return unused;
}

TEST(every_thread_is_heard_but_not_the_observer_itself) {
    CHECK(russet_trace_start(count_and_allocate, NULL));
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, make_many, NULL);
    for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
    CHECK_EQ((long)entered, 2000);
    CHECK_EQ((long)left, 2000);
}

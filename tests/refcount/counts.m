// Retain counts, in the isa and beyond it.
#include "mortal.h"
#include "on_threads.h"

#include <objc/objc-internal.h>

#include <stdatomic.h>

// Several times what the isa can hold.
enum { MANY = 200000 };

@interface Watched : NSObject
@end

@implementation Watched
- (instancetype)retain {
    note("retain");
    return [super retain];
}
- (oneway void)release {
    note("release");
    [super release];
}
- (instancetype)autorelease {
    note("autorelease");
    return [super autorelease];
}
@end

TEST(the_last_release_deallocates) {
    id object = mortal("dealloc");
    CHECK(objc_isUniquelyReferenced(object));
    CHECK_EQ(objc_retain(object), object);
    CHECK(!objc_isUniquelyReferenced(object));
    CHECK_EQ(_objc_rootRetain(object), object);
    CHECK(_objc_rootTryRetain(object) && !_objc_rootIsDeallocating(object));
    CHECK_EQ(_objc_rootRetainCount(object), 4);
    objc_release(object);
    _objc_rootRelease(object);
    CHECK(!_objc_rootReleaseWasZero(object));
    CHECK_JOURNAL("");
    objc_release(object);
    CHECK_JOURNAL("dealloc");
}
TEST_AGAIN(also_with_a_raw_isa, the_last_release_deallocates, "OBJC_DISABLE_NONPOINTER_ISA=YES")

TEST(release_was_zero_leaves_dealloc_to_its_caller) {
    id object = mortal("dealloc");
    CHECK(_objc_rootReleaseWasZero(object));
    CHECK(_objc_rootIsDeallocating(object));
    CHECK_JOURNAL("");
    [object dealloc];
    CHECK_JOURNAL("dealloc");
}

TEST(nil_is_ignored) {
    objc_release(nil);
    CHECK(!objc_retain(nil) && !objc_autorelease(nil) && !objc_retainAutorelease(nil));
    CHECK(!objc_isUniquelyReferenced(nil));
}

TEST(a_class_is_never_freed) {
    Class cls = [Mortal class];
    for (int i = 0; i < 3; i++) objc_release(cls);
    CHECK_EQ(objc_retain(cls), cls);
    CHECK_EQ([cls retainCount], NSUIntegerMax);
    CHECK_EQ(*(Class *)cls, objc_getMetaClass("Mortal"));
}

TEST(a_count_is_exact_at_every_step_up_and_down) {
    id object = mortal("dealloc");
    for (uintptr_t count = 2; count <= MANY; count++) {
        count % 3 ? (void)objc_retain(object) : CHECK(_objc_rootTryRetain(object));
        CHECK_EQ(_objc_rootRetainCount(object), count);
    }
    for (uintptr_t count = MANY - 1; count > 0; count--) {
        objc_release(object);
        CHECK_EQ(_objc_rootRetainCount(object), count);
        CHECK_EQ(objc_isUniquelyReferenced(object), count == 1);
    }
    CHECK_JOURNAL("");
    objc_release(object);
    CHECK_JOURNAL("dealloc");
}

TEST(an_overflowed_count_does_not_pass_to_the_next_object) {
    static void *storage[2];
    for (int round = 0; round < 2; round++) {
        id object = objc_constructInstance([NSObject class], storage);
        for (int i = 0; i < MANY; i++) objc_retain(object);
        CHECK_EQ([object retainCount], MANY + 1);
        memset(objc_destructInstance(object), 0, sizeof storage);
    }
}

TEST(threads_overflow_one_count_together) {
    enum { THREADS = 4, EACH = MANY / THREADS };
    id object = mortal("dealloc");
    on_threads(THREADS, ^(int thread) {
        for (int i = 0; i < EACH; i++) thread % 2 ? objc_retain(object) : _objc_rootRetain(object);
    });
    CHECK_EQ([object retainCount], MANY + 1);
    [object release];
    on_threads(THREADS, ^(int thread) {
        for (int i = 0; i < EACH; i++) thread % 2 ? objc_release(object) : _objc_rootRelease(object);
    });
    CHECK_JOURNAL("dealloc");
}

TEST(a_dying_object_cannot_be_revived_or_die_twice) {
    @autoreleasepool {
        [mortal_with_last_words("dealloc", ^(id dying) {
            CHECK(_objc_rootIsDeallocating(dying) && !_objc_rootTryRetain(dying));
            for (int i = 0; i < MANY; i++) objc_retain(dying);
            CHECK_EQ([dying retainCount], 0);
            for (int i = 0; i < 2 * MANY; i++) objc_release(dying);
            CHECK(_objc_rootIsDeallocating(dying) && !_objc_rootReleaseWasZero(dying));
            [dying autorelease];
        }) release];
    }
    CHECK_JOURNAL("dealloc");
}

TEST_WITH_ENV(nor_can_a_raw_one_die_twice, "OBJC_DISABLE_NONPOINTER_ISA=YES") {
    [mortal_with_last_words("dealloc", ^(id dying) {
        [[dying retain] release];
        CHECK(_objc_rootIsDeallocating(dying) && !_objc_rootTryRetain(dying));
    }) release];
    CHECK_JOURNAL("dealloc");
}

TEST(a_class_with_its_own_counting_gets_every_message) {
    id object = [Watched new];
    @autoreleasepool {
        objc_release(objc_retain(object));
        CHECK_JOURNAL("retain, release");
        CHECK_EQ(objc_retainAutorelease(object), object);
        CHECK_JOURNAL("retain, autorelease");
    }
    CHECK_JOURNAL("release");
    _objc_rootRelease(_objc_rootRetain(object));
    CHECK_JOURNAL("");
    [object release];
}

TEST(store_strong_retains_before_it_releases) {
    __block id variable = nil;
    id inner = mortal("inner");
    id outer = mortal_with_last_words("outer", ^(id dying) {
        CHECK(dying && variable == inner);
        CHECK_EQ([inner retainCount], 3); // the caller, this block and the variable
    });
    objc_storeStrong(&variable, outer);
    [outer release];
    objc_storeStrong(&variable, inner);
    CHECK_JOURNAL("outer");
    [inner release];
    objc_storeStrong(&variable, nil);
    CHECK_JOURNAL("inner");
    CHECK_EQ(variable, nil);
}

TEST(store_strong_ignores_the_same_value) {
    id variable = [Watched new];
    objc_storeStrong(&variable, variable);
    CHECK_JOURNAL("");
    objc_storeStrong(&variable, nil);
    CHECK_JOURNAL("release");
}

// A cache that does not retain its entry: the entry takes itself out in -dealloc.

static pthread_mutex_t cache_lock = PTHREAD_MUTEX_INITIALIZER;
static id cache;
static atomic_int alive;

@interface Cached : NSObject
@end

@implementation Cached
- (void)dealloc {
    pthread_mutex_lock(&cache_lock);
    if (cache == self) cache = nil;
    pthread_mutex_unlock(&cache_lock);
    alive--;
    [super dealloc];
}
@end

TEST(try_retain_races_safely_with_the_last_release) {
    on_threads(3, ^(int thread) {
        (void)thread;
        for (int i = 0; i < 20000; i++) {
            pthread_mutex_lock(&cache_lock);
            if (!cache || !_objc_rootTryRetain(cache)) {
                cache = [Cached new];
                alive++;
            }
            id entry = cache;
            pthread_mutex_unlock(&cache_lock);
            CHECK(!_objc_rootIsDeallocating(entry));
            [entry release];
        }
    });
    CHECK_EQ(alive, 0);
}

#include "check.h"

#include <Block.h>
#import <Foundation/Foundation.h>
#include <objc/runtime.h>
#include <pthread.h>
#include <russet/inspect.h>
#include <russet/russet.h>
#include <stdatomic.h>
#include <stdlib.h>

@interface Small : NSObject
@end

@implementation Small
@end

@interface Large : Small {
    char _bytes[5000];
}
@end

@implementation Large
@end

static struct russet_census_entry entry_of(Class cls) {
    struct russet_census_entry *entries = russet_census_copy(NULL), *entry = entries;
    while (entry->cls && entry->cls != cls) entry++;
    struct russet_census_entry found = *entry;
    free(entries);
    return found;
}

static id objects[1000];

static void make(Class cls, size_t from, size_t to) {
    for (size_t i = from; i < to; i++) objects[i] = [cls new];
}

static void release(size_t from, size_t to) {
    for (size_t i = from; i < to; i++) [objects[i] release];
}

TEST(needs_no_preparation) {
    make([Small class], 0, 900);
    make([Large class], 900, 910);
    release(100, 903);

    size_t count;
    struct russet_census_entry *entries = russet_census_copy(&count);
    CHECK_EQ(count, 2);
    CHECK_EQ(entries[0].cls, [Large class]);
    CHECK_EQ(entries[0].live, 7);
    CHECK_EQ(entries[0].bytes, 7 * russet_allocation_size(objects[909]));
    CHECK_EQ(entries[1].cls, [Small class]);
    CHECK_EQ(entries[1].live, 100);
    CHECK_EQ(entries[1].bytes, 1600);
    CHECK_EQ(entries[1].made, 0);
    CHECK(!entries[2].cls);
    free(entries);
}

TEST_AGAIN(needs_no_preparation_with_malloc, needs_no_preparation, "RUSSET_HEAP=malloc")

TEST(totals_and_peaks_start_from_what_is_alive) {
    make([Small class], 0, 30);
    release(10, 30);
    russet_census_start();
    russet_census_start();
    make([Small class], 10, 50);
    release(5, 50);
    make([Small class], 5, 7);
    [[Large new] release];

    struct russet_census_entry small = entry_of([Small class]), large = entry_of([Large class]);
    CHECK_EQ(small.live, 7);
    CHECK_EQ(small.made, 52);
    CHECK_EQ(small.peak, 50);
    CHECK_EQ(small.peak_bytes, 800);
    CHECK_EQ(large.live, 0);
    CHECK_EQ(large.made, 1);
}

TEST_AGAIN(totals_and_peaks_with_malloc, totals_and_peaks_start_from_what_is_alive, "RUSSET_HEAP=malloc")

TEST(live_count_follows_blocks) {
    int captured = 1;
    int (^block)(void) = Block_copy(^{ return captured; });
    Class cls = object_getClass(block);
    CHECK_EQ(entry_of(cls).live, 1);
    Block_release(block);

    size_t count;
    struct russet_census_entry *entries = russet_census_copy(&count);
    for (size_t i = 0; i < count; i++) CHECK_EQ(entries[i].live, 0);
    free(entries);
}

TEST_AGAIN(leaves_out_zombies, live_count_follows_blocks, "NSZombieEnabled=YES")

TEST(disposed_class_is_not_listed) {
    russet_census_start();
    Class cls = objc_allocateClassPair([Small class], "Passing", 0);
    objc_registerClassPair(cls);
    [[cls new] release];
    CHECK_EQ(entry_of(cls).made, 1);
    objc_disposeClassPair(cls);
    CHECK(!entry_of(cls).cls);
}

static atomic_bool done;

static void *churn(void *unused) {
    while (!done) {
        id small = [Small new], large = [Large new];
        [small release];
        [large release];
    }
    return unused;
}

TEST(other_threads_carry_on) {
    make([Small class], 0, 100);
    pthread_t thread;
    pthread_create(&thread, NULL, churn, NULL);
    for (int i = 0; i < 100; i++) {
        if (i == 50) russet_census_start();
        CHECK(entry_of([Small class]).live >= 100);
    }
    done = true;
    pthread_join(thread, NULL);
    CHECK_EQ(entry_of([Small class]).live, 100);
    CHECK_EQ(entry_of([Large class]).live, 0);
}

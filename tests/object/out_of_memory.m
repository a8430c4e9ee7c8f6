// test: native
// What each way of making an object does when the system has no memory for it.
#include "journal.h"

#include <objc/NSObject.h>
#include <objc/objc-internal.h>

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

@interface Huge : NSObject {
    char _bytes[1 << 30];
}
@end

@implementation Huge
@end

@interface Link : NSObject {
  @public
    Link *_next;
    char _filling[1000];
}
@end

@implementation Link
@end

// Lets the address space grow by 32 MiB and no more.
static void limit_memory(void) {
    char sizes[128];
    FILE *file = fopen("/proc/self/statm", "r");
    CHECK(file && fgets(sizes, sizeof sizes, file));
    fclose(file);
    rlim_t limit = strtoul(sizes, NULL, 10) * (rlim_t)getpagesize() + (32 << 20);
    CHECK_EQ(setrlimit(RLIMIT_AS, &(struct rlimit){limit, limit}), 0);

    // An emulator may accept the limit and not apply it, and a case would then use up the machine's memory.
    struct rlimit applied;
    CHECK(getrlimit(RLIMIT_AS, &applied) == 0 && applied.rlim_cur == limit);
}

static id substitute;

static id give_substitute(Class cls) {
    note("no %s", class_getName(cls));
    return substitute;
}

TEST(the_default_handler_is_fatal) {
    limit_memory();
    CHECK_DIES("Huge", [Huge alloc]);
}

TEST(the_alloc_family_returns_what_the_handler_gives) {
    substitute = [NSObject new];
    _objc_setBadAllocHandler(give_substitute);
    limit_memory();
    for (int round = 0; round < 2; round++) {
        CHECK_EQ([Huge alloc], substitute);
        CHECK_EQ([Huge allocWithZone:nil], substitute);
        CHECK_EQ([[Huge alloc] init], substitute);
        CHECK_EQ([Huge new], substitute);
        CHECK_EQ(objc_opt_new([Huge class]), substitute);
        CHECK_JOURNAL("no Huge, no Huge, no Huge, no Huge, no Huge");
    }
}
TEST_AGAIN(also_from_malloc, the_alloc_family_returns_what_the_handler_gives, "RUSSET_HEAP=malloc")

TEST(create_instance_gives_nil_without_the_handler) {
    _objc_setBadAllocHandler(give_substitute);
    limit_memory();
    CHECK_EQ(class_createInstance([Huge class], 0), nil);
    for (int bits = 31; bits < 64; bits++) CHECK_EQ(class_createInstance([NSObject class], (size_t)1 << bits), nil);
    CHECK_JOURNAL("");
}

TEST(small_objects_run_out_and_recover) {
    _objc_setBadAllocHandler(give_substitute);
    [[Link new] release];
    limit_memory();
    for (int round = 0; round < 2; round++) {
        Link *chain = nil;
        size_t count = 0;
        for (Link *link; (link = [[Link alloc] init]); count++) {
            CHECK(count < 500000);
            link->_next = chain;
            chain = link;
        }
        CHECK_JOURNAL("no Link");
        CHECK(count > 10000);
        while (chain) {
            Link *next = chain->_next;
            [chain release];
            chain = next;
        }
    }
}

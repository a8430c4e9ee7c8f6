// test: once
// What RUSSET_HEAP=debug says of a program's mistakes.
#include "on_threads.h"

#include <Block.h>
#include <objc/NSObject.h>
#include <objc/runtime.h>
#include <russet/russet.h>
#include <stdlib.h>

#define DEBUG_TEST(name) TEST_WITH_ENV(name, "RUSSET_HEAP=debug")

@interface Point : NSObject {
  @public
    volatile long _x, _y;
}
@end

@implementation Point
@end

static void make_and_free(int count) {
    while (count-- > 0) [[Point new] release];
}

DEBUG_TEST(a_correct_program_runs_as_ever) {
    Point *kept = [Point new];
    kept->_y = 7;
    make_and_free(5000);
    Point *fresh = [Point new];
    CHECK(kept->_y == 7 && fresh->_x == 0 && fresh->_y == 0);
    CHECK_EQ(russet_allocation_size(fresh), 32);
}

DEBUG_TEST(a_double_free_is_named) {
    Point *point = [Point new];
    [point release];
    make_and_free(100);
    CHECK_DIES("double free of 0x", object_dispose(point));
    CHECK_CONTAINS(check_captured(), "a block of 32 bytes");
}

DEBUG_TEST(a_double_free_is_named_across_threads) {
    Point *point = [Point new];
    on_threads(1, ^(int index __attribute__((unused))) { [point release]; });
    CHECK_DIES("double free", [point dealloc]);
}

DEBUG_TEST(a_free_inside_a_block_is_named) {
    id outer = class_createInstance([NSObject class], 56);
    id inner = objc_constructInstance([Point class], (char *)outer + 16);
    CHECK_DIES("it is 16 bytes into a block of 64", [inner release]);
}

DEBUG_TEST(a_write_after_free_is_named_before_the_block_is_used_again) {
    Point *point = [Point new];
    [point release];
    CHECK_DIES("16 bytes into a freed block of 32", point->_y = 1; make_and_free(2000));
    CHECK_CONTAINS(check_captured(), "write after free at 0x");
}

DEBUG_TEST(a_write_after_free_is_named_at_exit) {
    Point *point = [Point new];
    [point release];
    CHECK_DIES("8 bytes into a freed block of 32", point->_x = 1; exit(0));
}

// Blocks of another size push it out of quarantine, and onto a free list.
DEBUG_TEST(a_write_long_after_the_free_is_named) {
    Point *point = [Point new];
    [point release];
    for (int i = 0; i < 2000; i++) [[NSObject new] release];
    CHECK_DIES("8 bytes into a freed block of 32", point->_x = 1; make_and_free(1000));
    CHECK_DIES("0 bytes into a freed block of 32", *(volatile long *)point = 1234; make_and_free(1000));
}

DEBUG_TEST(an_over_released_block_is_named) {
    int captured = rand();
    int (^block)(void) = Block_copy(^{ return captured; });
    Block_release(block);
    CHECK_DIES("write after free", Block_release(block); exit(0));
}

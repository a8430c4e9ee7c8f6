// test: no-checker
// Objects whose counts live in the side table leave nothing behind, wherever they were.
#include "check.h"

#include <malloc.h>
#import <objc/NSObject.h>
#include <objc/runtime.h>
#include <stdlib.h>

enum { COUNT = 512 };

// Without glibc's thread cache, what is freed stops counting as in use.
TEST_WITH_ENV(an_emptied_side_table_holds_no_memory, "GLIBC_TUNABLES=glibc.malloc.tcache_count=0") {
    static _Alignas(16) Class objects[COUNT][2];
    for (size_t i = 0; i < COUNT; i++) objects[i][0] = [NSObject class];
    id first = (id)objects[0]; // fills the method cache
    [[first retain] release];
    CHECK_EQ([first retainCount], 1);

    size_t before = mallinfo2().uordblks;
    for (size_t i = 0; i < COUNT; i++) CHECK_EQ([[(id)objects[i] retain] retainCount], 2);
    CHECK(mallinfo2().uordblks > before);
    for (size_t i = 0; i < COUNT; i++) [(id)objects[i] release];
    CHECK_EQ(mallinfo2().uordblks, before);
}

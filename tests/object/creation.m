// The size, contents and isa of a new object.
#include "check.h"
#include "on_threads.h"

#include <objc/NSObject.h>
#include <objc/objc-internal.h>
#include <russet/russet.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

@interface Odd : NSObject {
  @public
    char _bytes[9];
}
@end

@implementation Odd
@end

static Class class_with_size(size_t size) {
    char name[32];
    snprintf(name, sizeof name, "Sized%zu", size);
    Class cls = objc_allocateClassPair([NSObject class], name, 0);
    CHECK(class_addIvar(cls, "bytes", size - sizeof(Class), 0, "?"));
    objc_registerClassPair(cls);
    return cls;
}

static bool is_filled(const void *start, size_t size, unsigned char value) {
    const unsigned char *bytes = start;
    return size == 0 || (bytes[0] == value && memcmp(bytes, bytes + 1, size - 1) == 0);
}

static char *body(id object) { return (char *)object + sizeof(Class); }
static uintptr_t isa_word(id object) { return *(uintptr_t *)object; }

TEST(the_instance_size_is_rounded_to_a_word) {
    CHECK_EQ(class_getInstanceSize([NSObject class]), 8);
    CHECK_EQ(class_getInstanceSize([Odd class]), 24);
    CHECK_EQ(class_getInstanceSize(Nil), 0);
}

TEST(a_small_allocation_is_rounded_to_16) {
    if (getenv("RUSSET_HEAP") || *(getenv("RUSSET_TEST_FLAGS") ?: "") || *(getenv("RUSSET_TEST_RUNNER") ?: ""))
        check_skip("malloc may be choosing the sizes");
    for (size_t extra = 0; extra <= 120; extra++) {
        id object = class_createInstance([NSObject class], extra);
        CHECK_EQ(russet_allocation_size(object), (8 + extra + 15) / 16 * 16);
        [object release];
    }
    CHECK_EQ(russet_allocation_size(nil), 0);
}

// The second round is given the memory that the first has dirtied.
TEST(objects_of_every_size_are_zeroed_aligned_and_apart) {
    enum { COUNT = 4 };
    for (size_t size = 9; size < 400000; size += size < 300 ? 7 : size / 4) {
        Class cls = class_with_size(size);
        for (int round = 0; round < 2; round++) {
            id objects[COUNT] = {[cls alloc], [[cls alloc] init], [cls new], class_createInstance(cls, 0)};
            for (int i = 0; i < COUNT; i++) {
                CHECK_EQ((uintptr_t)objects[i] % 16, 0);
                CHECK(russet_allocation_size(objects[i]) >= size);
                CHECK(is_filled(body(objects[i]), size - 8, 0));
                memset(body(objects[i]), i + 1, size - 8);
            }
            for (int i = 0; i < COUNT; i++) {
                CHECK_EQ(object_getClass(objects[i]), cls);
                CHECK(is_filled(body(objects[i]), size - 8, i + 1));
                [objects[i] release];
            }
        }
    }
}
TEST_AGAIN(so_are_those_from_malloc, objects_of_every_size_are_zeroed_aligned_and_apart, "RUSSET_HEAP=malloc")

TEST(extra_bytes_follow_the_ivars) {
    for (size_t extra = 1; extra < 3000000; extra *= 3) {
        for (int round = 0; round < 2; round++) {
            id object = class_createInstance([Odd class], extra);
            char *bytes = object_getIndexedIvars(object);
            CHECK_EQ(bytes - (char *)object, 24);
            CHECK(russet_allocation_size(object) >= 24 + extra);
            CHECK(is_filled(bytes, extra, 0));
            memset(bytes, 0xff, extra);
            [object release];
        }
    }
    CHECK_EQ(object_getIndexedIvars(nil), NULL);
}

TEST(a_size_that_overflows_gives_nil) {
    for (size_t below = 0; below < 64; below++) CHECK_EQ(class_createInstance([Odd class], SIZE_MAX - below), nil);
    id objects[2];
    CHECK_EQ(class_createInstances([Odd class], SIZE_MAX - 8, objects, 2), 0);
    id original = [Odd new];
    CHECK_EQ(object_copy(original, SIZE_MAX - 8), nil);
    [original release];
}
TEST_AGAIN(also_from_malloc, a_size_that_overflows_gives_nil, "RUSSET_HEAP=malloc")

TEST(a_batch_gives_separate_objects) {
    enum { COUNT = 100 };
    id objects[COUNT];
    CHECK_EQ(class_createInstances([Odd class], 40, objects, COUNT), COUNT);
    for (int i = 0; i < COUNT; i++) memset(object_getIndexedIvars(objects[i]), i, 40);
    for (int i = 0; i < COUNT; i++) {
        CHECK_EQ([objects[i] class], [Odd class]);
        CHECK_EQ([objects[i] retainCount], 1);
        CHECK(is_filled(object_getIndexedIvars(objects[i]), 40, i));
        [objects[i] release];
    }
    CHECK_EQ(class_createInstances(Nil, 0, objects, COUNT), 0);
}

TEST(the_isa_packs_more_than_the_class) {
    id object = [Odd new];
    uintptr_t fresh = isa_word(object);
    CHECK_EQ(fresh & objc_debug_isa_magic_mask, objc_debug_isa_magic_value);
    CHECK_EQ(fresh & objc_debug_isa_class_mask, [Odd class]);
    CHECK(fresh != (uintptr_t)[Odd class]);
    [object retain];
    CHECK(isa_word(object) != fresh);
    CHECK_EQ(isa_word(object) & objc_debug_isa_class_mask, [Odd class]);
    [object release];
    CHECK_EQ(isa_word(object), fresh);
    CHECK_EQ(gdb_object_getClass(object), [Odd class]);
    CHECK_EQ(gdb_class_getClass([Odd class]), [Odd class]);
    [object release];
}

TEST(a_class_has_a_raw_isa) { CHECK_EQ(isa_word([Odd class]), objc_getMetaClass("Odd")); }

TEST_WITH_ENV(a_variable_makes_every_isa_raw, "OBJC_DISABLE_NONPOINTER_ISA=YES") {
    id objects[] = {[Odd alloc], [[Odd alloc] init], [Odd new], class_createInstance([Odd class], 0)};
    for (int i = 0; i < 4; i++) {
        [objects[i] retain];
        CHECK_EQ(isa_word(objects[i]), [Odd class]);
        CHECK_EQ([objects[i] retainCount], 2);
        [objects[i] release];
        [objects[i] release];
    }
}

TEST_WITH_ENV(on_the_malloc_heap_an_object_may_be_passed_to_free, "RUSSET_HEAP=malloc") {
    id object = [Odd new];
    CHECK(russet_allocation_size(object) >= 32);
    CHECK_EQ(objc_destructInstance(object), object);
    free(object);
}

TEST(objects_outlive_their_thread_and_die_on_another) {
    enum { THREADS = 4, COUNT = 3000 };
    static Odd *objects[THREADS][COUNT];
    for (int round = 0; round < 3; round++) {
        on_threads(THREADS, ^(int thread) {
            for (int i = 0; i < COUNT; i++) {
                Odd *object = objects[thread][i] = [Odd new];
                CHECK(is_filled(object->_bytes, sizeof object->_bytes, 0));
                memset(object->_bytes, thread + 1, sizeof object->_bytes);
            }
        });
        on_threads(THREADS, ^(int thread) {
            for (int i = thread; i < COUNT; i += THREADS) {
                for (int maker = 0; maker < THREADS; maker++) {
                    CHECK(is_filled(objects[maker][i]->_bytes, 9, maker + 1));
                    [objects[maker][i] release];
                }
            }
        });
    }
}

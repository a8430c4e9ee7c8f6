// test: no-checker
// With memory tagging on, malloc's pointers have a tag in their top byte, and any access with another tag is a fault.
#include "reflection.h"

// The memset for this processor does without `dc zva`, in which qemu 7 mistakes a tag for part of the address.
#define TAGGING "GLIBC_TUNABLES=glibc.mem.tagging=3:glibc.cpu.name=kunpeng920"

static void *tagged_block(size_t size) {
    void *block = calloc(1, size);
    if (!((uintptr_t)block >> 56)) check_skip("this processor or its C library does not tag memory");
    return block;
}

static void live_and_die(Class cls) {
    static char key;
    id object = [cls new], weak = nil;
    CHECK_EQ(object_getClass(object), cls);
    CHECK_EQ([[object retain] retainCount], 2);
    objc_setAssociatedObject(object, &key, cls, OBJC_ASSOCIATION_ASSIGN);
    CHECK_EQ(objc_getAssociatedObject(object, &key), cls);
    objc_storeWeak(&weak, object);
    @autoreleasepool {
        [[object autorelease] autorelease];
    }
    CHECK_EQ(objc_loadWeakRetained(&weak), nil);
}

TEST_WITH_ENV(classes_made_at_run_time_have_instances, TAGGING) {
    enum { EXTRA = 70000 };
    free(tagged_block(1));
    Class cls = objc_allocateClassPair([NSObject class], "Made", EXTRA);
    CHECK(class_addIvar(cls, "large", 5000, 0, "[5000c]"));
    objc_registerClassPair(cls);
    memset(object_getIndexedIvars(cls), 1, EXTRA);
    Class copy = objc_duplicateClass(cls, "Copy", 0), small = new_subclass([NSObject class], "Small");
    live_and_die(cls);
    live_and_die(small);
    id object = class_createInstance(copy, 0);
    CHECK_EQ(object_getClass(object), copy);
    object_dispose(object);
    objc_disposeClassPair(copy);
    objc_disposeClassPair(cls);
}

TEST_AGAIN(so_they_do_from_malloc, classes_made_at_run_time_have_instances, TAGGING, "RUSSET_HEAP=malloc")

TEST_WITH_ENV(a_class_in_tagged_memory_is_refused, TAGGING) {
    Class cls = tagged_block(64), meta = tagged_block(64);
    CHECK_DIES("cannot have a memory tag", objc_initializeClassPair([NSObject class], "Tagged", cls, meta));
    free(cls);
    free(meta);
}

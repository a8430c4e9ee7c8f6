// The functions of Block.h and the methods of blocks, with every retain and release in view.
#include "tracked.h"

#include <Block.h>
#include <pthread.h>
#include <russet/russet.h>
#include <string.h>

typedef int (^Number)(void);

struct big {
    long words[8];
};

static Number copy_of_number(int value) {
    return Block_copy(^{ return value; });
}

static Number const global = ^{ return 42; };

TEST(a_stack_block_is_copied_and_a_heap_block_retained) {
    int value = 7;
    Number stack = ^{ return value; };
    CHECK_EQ(object_getClass(stack), _NSConcreteStackBlock);
    Number heap = Block_copy(stack);
    CHECK(heap != stack);
    CHECK_EQ(object_getClass(heap), _NSConcreteMallocBlock);
    CHECK_EQ(heap(), 7);
    CHECK_EQ(Block_copy(heap), heap);
    CHECK_EQ(objc_retainBlock(heap), heap);
    CHECK_EQ([heap retainCount], 3);
    for (int i = 0; i < 3; i++) Block_release(heap);
}

TEST(global_stack_and_null_blocks_are_not_counted) {
    CHECK_EQ(object_getClass(global), _NSConcreteGlobalBlock);
    CHECK_EQ(Block_copy(global), global);
    int value = 1;
    Number stack = ^{ return value; };
    @autoreleasepool {
        for (int i = 0; i < 3; i++) {
            Block_release(global);
            Block_release(stack);
            [[global autorelease] release];
            [[stack autorelease] release];
        }
    }
    CHECK_EQ([stack retain], stack);
    CHECK_EQ(global() + stack(), 43);
    CHECK(_Block_tryRetain(global) && !_Block_isDeallocating(global));
    CHECK_EQ(_Block_copy(NULL), NULL);
    _Block_release(NULL);
}

TEST(a_copy_owns_its_objects_and_inner_blocks) {
    id object = [Tracked new];
    id (^inner)(void) = ^{ return object; };
    id (^outer)(void) = Block_copy(^{ return inner(); });
    [object release];
    CHECK_EQ(outer(), object);
    CHECK_EQ(deaths, 0);
    Block_release(outer);
    CHECK_EQ(deaths, 1);
}

TEST_AGAIN(a_copy_from_malloc_owns_its_objects, a_copy_owns_its_objects_and_inner_blocks, "RUSSET_HEAP=malloc")

TEST(a_variable_is_shared_by_its_frame_and_every_copy) {
    Number add, read;
    {
        __block int total = 1;
        add = Block_copy(^{ return total += 10; });
        read = Block_copy(^{ return total; });
        total++;
        CHECK_EQ(add(), 12);
        CHECK_EQ(total, 12);
    }
    add();
    Block_release(add);
    CHECK_EQ(read(), 22);
    Block_release(read);
}

TEST(without_arc_a_variable_does_not_own_its_object) {
    __block id object = [Tracked new];
    id (^block)(void) = Block_copy(^{ return object; });
    CHECK_EQ([block() retainCount], 1);
    Block_release(block);
    CHECK_EQ(deaths, 0);
    [object release];
}

TEST(the_helpers_functions_follow_their_flags) {
    enum { OBJECT = 3, FROM_VARIABLE = 128 };
    id object = [Tracked new], slot = nil;
    _Block_object_assign(&slot, object, OBJECT | FROM_VARIABLE);
    CHECK_EQ(slot, object);
    CHECK_EQ([object retainCount], 1);
    _Block_object_assign(&slot, object, OBJECT);
    CHECK_EQ([object retainCount], 2);
    _Block_object_dispose(object, OBJECT | FROM_VARIABLE);
    _Block_object_dispose(object, OBJECT);
    CHECK_EQ([object retainCount], 1);
    [object release];
}

TEST(blocks_are_nsobjects) {
    Number heap = copy_of_number(3);
    CHECK_STR(object_getClassName(heap), "__NSMallocBlock__");
    CHECK_STR(object_getClassName(global), "__NSGlobalBlock__");
    CHECK([heap isKindOfClass:objc_getClass("NSBlock")] && [global isKindOfClass:[NSObject class]]);
    CHECK_EQ([heap copy], heap);
    CHECK_EQ([(id)heap copyWithZone:NULL], heap);
    @autoreleasepool {
        [[heap autorelease] autorelease];
        CHECK_EQ([heap retainCount], 3);
    }
    CHECK_EQ([heap retainCount], 1);
    CHECK(russet_allocation_size(heap) >= 36);
    [heap release];

    __block int calls = 0;
    [^{ calls++; } performSelector:sel_registerName("invoke")];
    CHECK_EQ(calls, 1);
}

TEST(a_block_larger_than_any_size_class_is_copied_whole) {
    struct {
        char bytes[10000];
    } large;
    memset(&large, 5, sizeof large);
    Number heap = Block_copy(^{ return large.bytes[0] + large.bytes[9999]; });
    memset(&large, 0, sizeof large);
    CHECK_EQ(heap(), 10);
    Block_release(heap);
}

TEST(counts_come_back_from_a_hundred_thousand) {
    enum { OWNERS = 100000 };
    static Number sharers[OWNERS];
    id object = [Tracked new];
    id (^block)(void) = Block_copy(^{ return object; });
    [object release];
    __block int shared = 0;
    for (int i = 0; i < OWNERS; i++) sharers[i] = [^{ return block ? ++shared : 0; } copy];
    Block_release(block);
    CHECK_EQ([block retainCount], OWNERS);
    for (int i = 0; i < OWNERS; i++) {
        CHECK_EQ(sharers[i]() + deaths, i + 1);
        Block_release(sharers[i]);
    }
    CHECK_EQ(deaths, 1);
}

static void *call_block(void *block) {
    ((void (^)(void))block)();
    return NULL;
}

TEST(the_maker_and_other_threads_keep_one_count) {
    Number block = copy_of_number(1);
    void (^churn)(void) = ^{
        for (int i = 0; i < 50000; i++) Block_release(Block_copy(block));
    };
    pthread_t other;
    pthread_create(&other, NULL, call_block, churn);
    churn();
    pthread_join(other, NULL);
    CHECK_EQ([block retainCount], 1);
    Block_release(block);
}

@interface Witness : Tracked {
  @public
    id block;
}
@end

@implementation Witness
- (void)dealloc {
    CHECK(_Block_isDeallocating(block));
    CHECK(!_Block_tryRetain(block));
    id weak;
    CHECK_EQ(objc_initWeakOrNil(&weak, block), nil);
    [[block retain] release];
    [super dealloc];
}
@end

TEST(a_dying_block_cannot_be_revived) {
    Witness *witness = [Witness new];
    id block = witness->block = Block_copy(^{ return witness; });
    [witness release];
    CHECK(_Block_tryRetain(block) && !_Block_isDeallocating(block));
    Block_release(block);
    Block_release(block);
    CHECK_EQ(deaths, 1);
}

TEST(a_weak_reference_to_a_global_block_stays_and_one_to_a_copy_is_cleared) {
    id to_global, to_copy;
    Number heap = copy_of_number(1);
    objc_initWeak(&to_global, global);
    objc_initWeak(&to_copy, heap);
    @autoreleasepool {
        CHECK_EQ(objc_loadWeak(&to_copy), heap);
    }
    Block_release(heap);
    Block_release(global);
    CHECK_EQ(to_copy, nil);
    CHECK_EQ(objc_loadWeakRetained(&to_global), global);
    objc_destroyWeak(&to_global);
}

TEST(weak_loads_race_the_last_release) {
    static id weak;
    static _Atomic(bool) done;
    pthread_t reader;
    pthread_create(&reader, NULL, call_block, ^{
        while (!done) {
            Number block = objc_loadWeakRetained(&weak);
            if (block) CHECK_EQ(block(), 5);
            [block release];
        }
    });
    for (int i = 0; i < 20000; i++) {
        Number block = copy_of_number(5);
        objc_storeWeak(&weak, block);
        Block_release(block);
    }
    done = true;
    pthread_join(reader, NULL);
    CHECK_EQ(weak, nil);
}

TEST(associations_die_with_their_block) {
    static char key;
    Number heap = copy_of_number(1);
    id value = [Tracked new];
    objc_setAssociatedObject(heap, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [value release];
    CHECK_EQ(objc_getAssociatedObject(heap, &key), value);
    Block_release(heap);
    CHECK_EQ(deaths, 1);

    objc_setAssociatedObject(global, &key, global, OBJC_ASSOCIATION_ASSIGN);
    CHECK_EQ(objc_getAssociatedObject(global, &key), global);
}

TEST(signatures_are_found_with_and_without_helpers) {
    id object = [NSObject class];
    id with_helpers = ^(double number) { return number > 0 ? object : nil; };
    CHECK(_Block_has_signature(global));
    CHECK_STR(_Block_signature(global), "i8@?0");
    CHECK_STR(_Block_signature(with_helpers), "@16@?0d8");

    struct {
        void *isa;
        int flags, reserved;
    } unsigned_block = {_NSConcreteGlobalBlock, 1 << 28 | 1 << 29, 0};
    CHECK(!_Block_has_signature(&unsigned_block) && !_Block_use_stret(&unsigned_block));
}

TEST(stret_is_reported_where_it_moves_the_arguments) {
    CHECK(!_Block_use_stret(global));
    bool stret = _Block_use_stret(^{ return (struct big){{1}}; });
#ifdef __x86_64__
    CHECK(stret);
#else
    CHECK(!stret);
#endif
}

TEST(a_block_has_the_size_of_its_header_and_captures) {
    struct big captured = {{1}};
    size_t header = 4 * sizeof(void *);
    CHECK_EQ(Block_size(^{ return 1; }), header);
    CHECK_EQ(Block_size(^{ return captured.words[0]; }), header + sizeof captured);
    CHECK_EQ(Block_size(NULL), 0);
}

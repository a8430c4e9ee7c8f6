// In each case one thread writes plain memory and another reads it, or frees it, with only the runtime to order the
// two.
#include "check.h"
#include "turns.h"

#include <Block.h>
#include <objc/NSObject.h>
#include <objc/message.h>
#include <objc/objc-internal.h>

struct triple {
    long words[3];
};

// It has no -dealloc, which clang would have TSan ignore, along with the free.
@interface Box : NSObject {
  @public
    int _content;
}
@property(atomic, retain) Box *inner;
@property(atomic) struct triple triple;
@end

@implementation Box
@end

static Box *box_of(int content) {
    Box *box = [Box new];
    box->_content = content;
    return box;
}

// The locks of a first use would order the threads by accident.
static Box *warm_box(void) {
    [[[box_of(0) retain] autorelease] release];
    return box_of(0);
}

TEST(a_release_comes_before_the_free) {
    Box *box = [warm_box() retain];
    in_turn(
        ^{
            box->_content = 7;
            [box release];
        },
        ^{ [box release]; });
}
TEST_AGAIN(also_with_a_raw_isa, a_release_comes_before_the_free, "OBJC_DISABLE_NONPOINTER_ISA=YES")

TEST(a_release_of_a_block_comes_before_its_end) {
    Box *box = warm_box();
    void (^block)(void) = Block_copy(^{ box->_content = 7; });
    [box release];
    (void)Block_copy(block);
    in_turn(
        ^{
            block();
            Block_release(block);
        },
        ^{ Block_release(block); });
}

// The frame is the last to let go, since clang has TSan ignore what a block's own end does.
TEST(a_blocks_use_of_a_variable_comes_before_its_end) {
    static void (^_Atomic passed)(void);
    in_turn(
        ^{
            __block int variable = 1;
            void (^bump)(void) = ^{ CHECK_EQ(++variable, 2); };
            passed = Block_copy(bump);
            pass_turn(1);
            await_turn(2);
        },
        ^{
            void (^bump)(void) = passed;
            bump();
            Block_release(bump);
            pass_turn(2);
        });
}

TEST(a_weak_store_comes_before_the_load) {
    static id weak;
    warm_box();
    in_turn(
        ^{ objc_storeWeak(&weak, box_of(7)); },
        ^{
            Box *box = objc_loadWeakRetained(&weak);
            CHECK_EQ(box->_content, 7);
            [box release];
            [box release];
        });
    CHECK_EQ(weak, nil);
}

TEST(an_atomic_setter_comes_before_the_getter) {
    Box *box = warm_box();
    box.inner = box.inner;
    in_turn(
        ^{ box.inner = box_of(7); }, ^{ CHECK_EQ(box.inner->_content, 7); });
}

TEST(an_association_is_set_before_it_is_got) {
    Box *box = warm_box();
    in_turn(
        ^{ objc_setAssociatedObject(box, box, box_of(7), OBJC_ASSOCIATION_RETAIN); },
        ^{
            CHECK_EQ(((Box *)objc_getAssociatedObject(box, box))->_content, 7);
            objc_removeAssociatedObjects(box);
        });
}

TEST(synchronized_sections_come_in_order) {
    Box *box = warm_box();
    void (^bump)(void) = ^{
        @synchronized(box) {
            box->_content++;
        }
    };
    in_turn(bump, bump);
    CHECK_EQ(box->_content, 2);
}

TEST(atomic_structures_are_copied_in_order) {
    Box *box = warm_box();
    void (^bump)(void) = ^{ box.triple = (struct triple){.words = {box.triple.words[0] + 1}}; };
    in_turn(bump, bump);
    CHECK_EQ(box.triple.words[0], 2);
}

static id weak_variables[100];

// One thread makes the runtime's tables grow, and the other makes them shrink and go.
TEST(the_runtimes_own_records_pass_between_threads) {
    Box *box = warm_box();
    in_turn(
        ^{
            for (int i = 0; i < 97; i++)
                objc_setAssociatedObject(box, &weak_variables[i], box, OBJC_ASSOCIATION_ASSIGN);
            for (int i = 0; i < 97; i++) objc_initWeak(&weak_variables[i], box); // the last one makes its table grow
        },
        ^{
            for (int i = 0; i < 97; i++) objc_destroyWeak(&weak_variables[i]);
            objc_removeAssociatedObjects(box);
        });
    in_turn(
        ^{ sel_registerName("brandNew"); }, ^{ CHECK_EQ(sel_getName(sel_registerName("brandNew"))[0], 'b'); });
}

static int setting;

static void configure(void) { setting = 7; }

// Clang has TSan ignore a compiled +initialize, but it watches a function that is added as one.
static Class class_that_configures(void) {
    Class cls = objc_allocateClassPair([NSObject class], "Configured", 0);
    class_addMethod(object_getClass(cls), @selector(initialize), configure, "v@:");
    objc_registerClassPair(cls);
    return cls;
}

TEST(initialize_comes_before_a_cached_message) {
    Class cls = class_that_configures();
    void (^use)(void) = ^{ CHECK([cls hash] && setting == 7); };
    in_turn(use, use);
}

TEST(initialize_comes_before_the_shortcuts) {
    Class cls = class_that_configures();
    void (^use)(void) = ^{ CHECK(objc_opt_class(cls) == cls && setting == 7); };
    in_turn(use, use);
}

TEST(a_block_is_made_before_it_runs_as_a_method) {
    Box *box = warm_box();
    SEL selector = sel_registerName("captured");
    void (^use)(void) = ^{ CHECK_EQ(((int (*)(id, SEL))objc_msgSend)(box, selector), 7); };
    in_turn(
        ^{
            int captured = 7 + box->_content;
            class_addMethod([Box class], selector, imp_implementationWithBlock(^{ return captured; }), "i@:");
            use();
        },
        use);
}

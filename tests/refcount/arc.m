// test: arc
// What ARC's own code expects of the runtime as an object dies.
#include "journal.h"

#include <objc/NSObject.h>

@interface Node : NSObject
@property const char *name;
@property Node *child;
@property(weak) Node *parent;
@end

@implementation Node
- (void)dealloc {
    note("%s%s", _name, self.parent ? " with a parent" : "");
}
@end

@interface Leaf : Node
@property Node *extra;
@end

@implementation Leaf
@end

static Node *new_node(Class cls, const char *name) __attribute__((ns_returns_retained)) {
    Node *node = [cls new];
    node.name = name;
    return node;
}

TEST(ivars_are_released_after_dealloc_and_the_subclasses_first) {
    @autoreleasepool {
        Leaf *root = (Leaf *)new_node([Leaf class], "root");
        root.child = new_node([Node class], "child");
        root.extra = new_node([Node class], "extra");
        root.child.parent = root;
    }
    CHECK_JOURNAL("root, extra, child");
}
TEST_AGAIN(also_with_a_raw_isa, ivars_are_released_after_dealloc_and_the_subclasses_first,
           "OBJC_DISABLE_NONPOINTER_ISA=YES")

TEST(a_weak_ivar_may_die_before_its_target) {
    __attribute__((objc_precise_lifetime)) Node *parent = new_node([Node class], "parent");
    @autoreleasepool {
        new_node([Node class], "child").parent = parent;
    }
    CHECK_JOURNAL("child with a parent");
}

static void (^volatile escaped)(void);

@interface Capturing : NSObject
@end

@implementation Capturing
- (void)dealloc {
    void *address = (__bridge void *)self;
    escaped = ^{ note((__bridge void *)self == address ? "the real self" : "another object"); };
    escaped();
    escaped = nil;
}
@end

TEST(a_block_may_capture_self_in_dealloc) {
    for (int round = 0; round < 2; round++) {
        CHECK([Capturing new]);
        CHECK_JOURNAL("the real self");
    }
}

static __weak id last_seen;

@interface Clinging : NSObject
@end

@implementation Clinging
- (void)dealloc {
    last_seen = self;
}
@end

TEST(a_weak_reference_to_self_in_dealloc_is_fatal) {
    CHECK_DIES("refuses a weak reference", (void)[Clinging new]);
    CHECK_CONTAINS(check_captured(), "Clinging");
}

@interface Failing : Node
@end

@implementation Failing
- (instancetype)init {
    self = [super init];
    self.name = "half made";
    return nil;
}
@end

TEST(an_init_that_fails_frees_its_object) {
    for (int round = 0; round < 2; round++) {
        CHECK(![[Failing alloc] init] && ![Failing new]);
        CHECK_JOURNAL("half made, half made");
    }
}

// test: once -Wno-objc-protocol-method-implementation
// +load within one image. The classes are defined in the worst order for it.
#include "journal.h"
#include "reflection.h"

@interface Base : NSObject
@end
@interface Silent : Base
@end
@interface Derived : Silent
@end
@interface Other : NSObject
@end

// Volatile, or the optimizer would run the constructor below at compile time.
static volatile bool drained;
static bool initialized, constructor_saw_loads;

@interface Pooled : NSObject
@end
@implementation Pooled
- (void)dealloc {
    drained = true;
    [super dealloc];
}
@end

@implementation Derived (First)
+ (void)load {
    note("Derived(First)");
}
@end

@implementation Derived
+ (void)load {
    CHECK(self == objc_getClass("Derived") && _cmd == @selector(load));
    note("Derived");
}
@end

@implementation Other
+ (void)load {
    [[Pooled new] autorelease];
    note("Other:%ld", send_long(self, @selector(fromCategory)));
}
@end

@implementation Silent
@end

@implementation Base
+ (void)load {
    note("Base");
}
+ (void)initialize {
    initialized = true;
}
@end

@implementation Base (Second)
+ (void)load {
    note("Base(Second)");
}
@end

@implementation Other (Third)
+ (long)fromCategory {
    return 3;
}
+ (void)load {
    note("Other(Third):%s", drained ? "drained" : "pooled");
}
@end

__attribute__((constructor)) static void look_at_loads(void) { constructor_saw_loads = drained; }

TEST(superclasses_then_classes_then_categories_once_each) {
    CHECK_JOURNAL("Base, Derived, Other:3, Derived(First), Base(Second), Other(Third):pooled");
}

TEST(loading_does_not_initialize) { CHECK(!initialized); }

TEST(the_pool_is_drained_before_the_images_constructors) { CHECK(constructor_saw_loads); }

TEST(load_is_an_ordinary_method_when_sent) {
    clear_journal();
    [Silent load];
    CHECK_JOURNAL("Base(Second)");
}

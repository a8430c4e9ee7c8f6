#include "journal.h"
#include "reflection.h"

@interface Old : NSObject
@end
@implementation Old
- (long)side {
    return 1;
}
+ (long)side {
    return 10;
}
@end

@interface New : NSObject
@end
@implementation New
+ (void)initialize {
    note("initialize");
}
- (long)side {
    return 2;
}
+ (long)side {
    return 20;
}
- (long)onlyNew {
    return 3;
}
@end

@interface Counting : NSObject
@end
@implementation Counting
+ (id)allocWithZone:(struct _NSZone *)zone {
    note("alloc");
    return [super allocWithZone:zone];
}
- (id)init {
    note("init");
    return [super init];
}
- (oneway void)release {
    note("release");
    [super release];
}
- (void)dealloc {
    note("dealloc");
    [super dealloc];
}
@end

@interface Moved : Old
@end
@implementation Moved
- (long)viaSuper {
    return [super side];
}
@end

@interface Follower : Moved
@end
@implementation Follower
@end

TEST(cached_methods_and_misses_give_way_to_the_new_parent) {
    Follower *object = instance_of([Follower class]);
    CHECK([object side] == 1 && [object viaSuper] == 1 && [Follower side] == 10);
    CHECK(![object respondsToSelector:@selector(onlyNew)]);
    CHECK_EQ(class_setSuperclass([Moved class], [New class]), [Old class]);
    CHECK([object side] == 2 && [object viaSuper] == 2 && [Follower side] == 20);
    CHECK_EQ([(id)object onlyNew], 3);
    CHECK([object isKindOfClass:[New class]] && ![object isKindOfClass:[Old class]]);
    CHECK_EQ(class_getSuperclass(objc_getMetaClass("Moved")), objc_getMetaClass("New"));
}

TEST(later_changes_to_the_new_parent_reach_the_class) {
    Follower *object = instance_of([Follower class]);
    class_setSuperclass([Moved class], [New class]);
    CHECK_EQ([object side], 2);
    class_replaceMethod([New class], @selector(side), returning(4), "q@:");
    class_replaceMethod([Old class], @selector(side), returning(5), "q@:");
    CHECK_EQ([object side], 4);
}

TEST(the_new_parent_is_not_initialized_by_the_change) {
    class_setSuperclass([Moved class], objc_getClass("New"));
    CHECK_JOURNAL("");
}

TEST(no_shortcut_skips_the_new_parents_methods) {
    for (int i = 0; i < 3; i++) [[[Follower alloc] init] release];
    class_setSuperclass([Moved class], [Counting class]);
    [[[Follower alloc] init] release];
    CHECK_JOURNAL("alloc, init, release, dealloc");
}

TEST(no_shortcut_skips_the_methods_of_an_uninitialized_parent) {
    for (int i = 0; i < 3; i++) [[[Follower alloc] init] release];
    class_setSuperclass([Moved class], objc_getClass("Counting"));
    [[[Follower alloc] init] release];
    CHECK_JOURNAL("alloc, init, release, dealloc");
}

TEST(a_cycle_is_fatal) {
    CHECK_DIES("Follower", class_setSuperclass([Moved class], [Follower class]);
               [Moved respondsToSelector:@selector(x)]);
}

// Classes whose layout is settled late: given a new parent before their first use, or laid out by the program.
#include "check.h"

#import <objc/NSObject.h>
#include <objc/objc-internal.h>
#include <stdlib.h>

#pragma clang diagnostic ignored "-Wdeprecated-declarations"

@interface Wide : NSObject {
    long _words[3];
}
@end
@implementation Wide
@end

// Clang knows NSObject's size, so it puts the offset of this ivar in read-only memory.
@interface Narrow : NSObject {
    long _word;
}
@end
@implementation Narrow
@end

TEST(a_constant_offset_slides_without_being_written_to) {
    Class narrow = objc_getClass("Narrow");
    class_setSuperclass(narrow, [Wide class]);
    CHECK_EQ(ivar_getOffset(class_getInstanceVariable(narrow, "_word")), 32);
    CHECK_EQ(class_getInstanceSize(narrow), 40);
}

// What another language's compiler would emit.
struct description {
    uint32_t flags, start, size;
    const void *layout, *name, *methods, *protocols, *ivars, *weak_layout, *properties;
};

struct words {
    const void *isa, *superclass, *cache, *zero, *description;
};

static long answer(void) { return 42; }

static long offset = 8;

static struct {
    uint32_t entry_size, count;
    long *offset;
    const char *name, *type;
    uint32_t alignment, size;
} ivars = {32, 1, &offset, "field", "q", 3, 8};

static struct {
    uint32_t entry_size, count;
    const char *name, *types;
    long (*function)(void);
} methods = {24, 1, "hash", "Q@:", answer};

static Class lay_out(Class superclass) {
    static struct description own = {.start = 8, .size = 16, .name = "Foreign", .methods = &methods, .ivars = &ivars};
    static struct description of_meta = {.flags = 1, .start = 40, .size = 40, .name = "Foreign"};
    struct words *pair = malloc(2 * sizeof *pair);
    pair[0] = (struct words){&pair[1], superclass, &_objc_empty_cache, NULL, &own};
    pair[1] = (struct words){object_getClass([NSObject class]), object_getClass(superclass), &_objc_empty_cache, NULL,
                             &of_meta};
    return (Class)pair;
}

static int times_listed(Class cls) {
    int times = 0;
    Class *all = objc_copyClassList(NULL);
    for (Class *each = all; *each; each++) times += *each == cls;
    free(all);
    return times;
}

TEST(a_class_that_is_read_slides_and_works) {
    Class cls = lay_out(objc_getClass("Wide"));
    CHECK_EQ(objc_readClassPair(cls, &(objc_image_info){0}), cls);
    CHECK_EQ(offset, 32);
    CHECK_EQ(objc_getClass("Foreign"), cls);
    CHECK_EQ(times_listed(cls), 1);
    id object = [cls new];
    CHECK_EQ([object hash], 42);
    CHECK([object isKindOfClass:[Wide class]]);
    [object release];
}

TEST(a_class_without_its_superclass_is_not_read) {
    Class cls = lay_out(Nil);
    CHECK_EQ(objc_readClassPair(cls, &(objc_image_info){0}), Nil);
    CHECK_EQ(objc_getClass("Foreign"), Nil);
    free(cls);
}

TEST(reading_a_compiled_class_warns_and_lists_it_once) {
    Class cls = objc_getClass("Narrow");
    CHECK_STDERR("two classes are named Narrow", objc_readClassPair(cls, &(objc_image_info){0}));
    CHECK_EQ(times_listed(cls), 1);
}

// The runtime knows a weak slot by its address, so it must see every move of one. NSPointerArray reallocates its slots
// when it grows, and abandons some when it is compacted.
#include "remedies.h"

#import "NSConcretePointerFunctions.h"

static ptrdiff_t functions_offset, slots_offset, count_offset, capacity_offset;
static void (*base_set_count)(id, SEL, NSUInteger);
static void (*base_replace)(id, SEL, NSUInteger, void *);

#define SLOTS(array) IVAR(id *, array, slots_offset)
#define COUNT(array) IVAR(NSUInteger, array, count_offset)

static bool is_weak(NSPointerArray *array) {
    return memoryType(IVAR(PFInfo, array, functions_offset).options, NSPointerFunctionsWeakMemory);
}

static void move_weak(id *to, id *from, NSUInteger count) {
    for (NSUInteger i = 0; i < count; i++) objc_moveWeak(&to[i], &from[i]);
}

static void set_count(NSPointerArray *array, SEL selector, NSUInteger count) {
    NSUInteger old_count = COUNT(array);
    bool reallocates = count > old_count && count >= IVAR(unsigned, array, capacity_offset);
    if (!reallocates || !is_weak(array)) {
        base_set_count(array, selector, count);
        return;
    }
    id *parked = NSZoneCalloc(NSDefaultMallocZone(), old_count + 1, sizeof(id));
    move_weak(parked, SLOTS(array), old_count);
    @try {
        base_set_count(array, selector, count);
    } @finally {
        move_weak(SLOTS(array), parked, old_count);
        NSZoneFree(NSDefaultMallocZone(), parked);
    }
}

// Every slot from `kept` up to `i` is empty, and so unknown to the runtime.
static void compact(NSPointerArray *array, SEL selector) {
    (void)selector;
    id *slots = SLOTS(array);
    bool weak = is_weak(array);
    NSUInteger kept = 0;
    for (NSUInteger i = 0; i < COUNT(array); i++) {
        id item = weak ? objc_loadWeak(&slots[i]) : slots[i];
        if (weak) {
            objc_storeWeak(&slots[i], nil);
            if (item) objc_storeWeak(&slots[kept++], item);
        } else {
            slots[i] = nil;
            if (item) slots[kept++] = item;
        }
    }
    COUNT(array) = kept;
}

// In a weak array, Base's version only clears the slot.
static void replace(NSPointerArray *array, SEL selector, NSUInteger index, void *item) {
    base_replace(array, selector, index, item);
    if (is_weak(array)) objc_storeWeak(&SLOTS(array)[index], (id)item);
}

@implementation NSPointerArray (RussetWeakSlots)

+ (void)load {
    Class cls = remedy_class("NSConcretePointerArray");
    functions_offset = remedy_ivar_offset(cls, "_pf");
    slots_offset = remedy_ivar_offset(cls, "_contents");
    count_offset = remedy_ivar_offset(cls, "_count");
    capacity_offset = remedy_ivar_offset(cls, "_capacity");
    base_set_count = remedy_replace(cls, @selector(setCount:), set_count);
    base_replace = remedy_replace(cls, @selector(replacePointerAtIndex:withPointer:), replace);
    remedy_replace(cls, @selector(compact), compact);
}

@end

// Base keeps its allocation statistics inside +allocWithZone:, which the runtime skips. As soon as they are wanted,
// +alloc is replaced with its like, and that ends the shortcut.
#include "remedies.h"

void base_GSSetDebugAllocationFunctions(void (*add)(Class, id), void (*remove)(Class, id));

static void (*base_initialize)(id, SEL);

static id counted_alloc(Class cls, SEL selector) {
    (void)selector;
    return [cls allocWithZone:NSDefaultMallocZone()];
}

static void stop_skipping_alloc(void) {
    remedy_replace(object_getClass([NSObject class]), @selector(alloc), counted_alloc);
}

// Each function that turns the statistics on first messages the class GSDebugAlloc.
static void initialize(Class cls, SEL selector) {
    stop_skipping_alloc();
    base_initialize(cls, selector);
}

void GSSetDebugAllocationFunctions(void (*add)(Class, id), void (*remove)(Class, id)) {
    stop_skipping_alloc();
    base_GSSetDebugAllocationFunctions(add, remove);
}

@implementation NSObject (RussetStatistics)

+ (void)load {
    base_initialize = remedy_replace(object_getClass(remedy_class("GSDebugAlloc")), @selector(initialize), initialize);
}

@end

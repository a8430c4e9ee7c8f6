// Base reads NSZombieEnabled too, and then keeps dead objects itself, without knowing where they were made or freed.
// The runtime's zombies do know, so Base's are turned off again. A program may still set the variable in code.
#include "remedies.h"

static void (*base_initialize)(id, SEL);
static Class root;

static void initialize(Class cls, SEL selector) {
    base_initialize(cls, selector);
    if (cls == root) NSZombieEnabled = NO;
}

@implementation NSObject (RussetZombies)

+ (void)load {
    if (!getenv("NSZombieEnabled")) return;
    NSZombieEnabled = NO; // in case another +load has initialized NSObject
    root = self;
    base_initialize = remedy_replace(object_getClass(root), @selector(initialize), initialize);
}

@end

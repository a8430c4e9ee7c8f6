// An object that knows whether it is alive, and counts its kind.
#ifndef RUSSET_TESTS_CANARY_H
#define RUSSET_TESTS_CANARY_H

#include "check.h"

#include <objc/NSObject.h>
#include <objc/objc-internal.h>
#include <stdatomic.h>

static atomic_long canaries_alive;

@interface Canary : NSObject {
    Canary *_selfWhileAlive;
}
- (void)sing;
@end

@implementation Canary
- (instancetype)init {
    _selfWhileAlive = self;
    atomic_fetch_add_explicit(&canaries_alive, 1, memory_order_relaxed);
    return self;
}

- (void)sing {
    CHECK_EQ(_selfWhileAlive, self);
}

- (void)dealloc {
    [self sing];
    _selfWhileAlive = nil;
    atomic_fetch_sub_explicit(&canaries_alive, 1, memory_order_relaxed);
    [super dealloc];
}
@end

#endif

// An object whose deaths are counted, with ARC or without and on any thread.
#pragma once

#include "check.h"

#include <objc/NSObject.h>
#include <objc/objc-internal.h>
#include <objc/runtime.h>

static _Atomic(int) deaths;

@interface Tracked : NSObject
@end

@implementation Tracked
- (void)dealloc {
    deaths++;
#if !__has_feature(objc_arc)
    [super dealloc];
#endif
}
@end

// The constants that are objects made at run time. Programs compare kCFNull with [NSNull null], and kCFBooleanTrue with
// @YES, so they must be those very objects. They are set before any code of a program that links this library runs.
#include "bridge.h"

// A variable that is writable here, under the name that the headers declare as const.
#define CONSTANT(name) __attribute__((visibility("default"))) CFTypeRef writable_##name __asm__(#name)

CONSTANT(kCFNull);
CONSTANT(kCFBooleanTrue);
CONSTANT(kCFBooleanFalse);
CONSTANT(kCFNumberPositiveInfinity);
CONSTANT(kCFNumberNegativeInfinity);
CONSTANT(kCFNumberNaN);
CONSTANT(kCFAllocatorSystemDefault);
CONSTANT(kCFAllocatorMalloc);
CONSTANT(kCFAllocatorMallocZone);
CONSTANT(kCFAllocatorUseContext);
CONSTANT(kCFAllocatorNull);

const CFAllocatorRef kCFAllocatorDefault = NULL;

__attribute__((constructor)) static void make_constants(void) {
    @autoreleasepool {
        writable_kCFNull = [NSNull null];
        writable_kCFBooleanTrue = [NSNumber numberWithBool:YES];
        writable_kCFBooleanFalse = [NSNumber numberWithBool:NO];
        writable_kCFNumberPositiveInfinity = [[NSNumber numberWithDouble:INFINITY] retain];
        writable_kCFNumberNegativeInfinity = [[NSNumber numberWithDouble:-INFINITY] retain];
        writable_kCFNumberNaN = [[NSNumber numberWithDouble:NAN] retain];
    }
    writable_kCFAllocatorSystemDefault = cf_allocator_create_standard(true);
    writable_kCFAllocatorMalloc = cf_allocator_create_standard(true);
    writable_kCFAllocatorMallocZone = cf_allocator_create_standard(true);
    writable_kCFAllocatorUseContext = cf_allocator_create_standard(true);
    writable_kCFAllocatorNull = cf_allocator_create_standard(false);
}

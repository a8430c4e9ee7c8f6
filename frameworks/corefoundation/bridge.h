// What every file here needs to put a C function over a Foundation object.
//
// A C caller has no autorelease pool, so no function leaves anything in one: whatever may autorelease runs in a pool of
// its own.
#ifndef RUSSET_CF_BRIDGE_H
#define RUSSET_CF_BRIDGE_H

#include <CoreFoundation/CoreFoundation.h>
#import <Foundation/Foundation.h>
#include <objc/objc-internal.h>
#include <russet/russet.h>

// The value of an expression that may autorelease.
#define POOLED(...)                                                                                                    \
    ({                                                                                                                 \
        __typeof__(__VA_ARGS__) pooled_value;                                                                          \
        @autoreleasepool {                                                                                             \
            pooled_value = (__VA_ARGS__);                                                                              \
        }                                                                                                              \
        pooled_value;                                                                                                  \
    })

// The result of a Create or Copy function: the caller owns it.
#define CREATED(...) ((void *)POOLED(objc_retain(__VA_ARGS__)))

// The result of a Get function, where Foundation makes the value anew for each call: it lives as long as its owner.
#define KEPT(owner, ...) ((void *)POOLED(cf_keep((id)(owner), (__VA_ARGS__))))
id cf_keep(id owner, id value);

// Defines CFNameGetTypeID, for one of the types that base.m lists.
#define DEFINE_TYPE_ID(name)                                                                                           \
    CFTypeID CF##name##GetTypeID(void) { return TYPE_##name; }

// Each type and its class. Boolean has none, as its two values are numbers.
#define EACH_TYPE(X)                                                                                                   \
    X(String, NSString)                                                                                                \
    X(Number, NSNumber)                                                                                                \
    X(Array, NSArray)                                                                                                  \
    X(Dictionary, NSDictionary)                                                                                        \
    X(Null, NSNull)                                                                                                    \
    X(Data, NSData)                                                                                                    \
    X(Date, NSDate)                                                                                                    \
    X(Set, NSSet)                                                                                                      \
    X(URL, NSURL)                                                                                                      \
    X(UUID, NSUUID)                                                                                                    \
    X(Error, NSError)                                                                                                  \
    X(CharacterSet, NSCharacterSet)                                                                                    \
    X(Locale, NSLocale)                                                                                                \
    X(TimeZone, NSTimeZone)                                                                                            \
    X(AttributedString, NSAttributedString)                                                                            \
    X(Bundle, NSBundle)                                                                                                \
    X(RunLoop, NSRunLoop)                                                                                              \
    X(RunLoopTimer, NSTimer)                                                                                           \
    X(RunLoopSource, RussetCFRunLoopSource)                                                                            \
    X(RunLoopObserver, RussetCFRunLoopObserver)                                                                        \
    X(BinaryHeap, RussetCFBinaryHeap)                                                                                  \
    X(Allocator, RussetCFAllocator)

#define TYPE_ENUMERATOR(name, cls) TYPE_##name,
enum { TYPE_OTHER = 1, TYPE_Boolean, EACH_TYPE(TYPE_ENUMERATOR) TYPE_END };

static inline NSRange ns_range(CFRange range) { return NSMakeRange(range.location, range.length); }

static inline CFRange cf_range(NSRange range) {
    if (range.location == NSNotFound) return CFRangeMake(kCFNotFound, 0);
    return CFRangeMake((CFIndex)range.location, (CFIndex)range.length);
}

// Raises NSRangeException, in the function's name, unless the range lies within `length` items.
#define REQUIRE_RANGE(range, length) cf_require_range(__func__, range, length)
void cf_require_range(const char *function, CFRange range, CFIndex length);

// reallocarray, for which failure is fatal.
void *cf_resize(void *block, size_t count, size_t size);

// An allocator that uses malloc, or one that does nothing.
CFAllocatorRef cf_allocator_create_standard(bool uses_malloc);

// An object that gives the buffer to the deallocator when it dies. The caller owns it.
id cf_buffer_owner_create(const void *buffer, CFAllocatorRef deallocator);

#endif

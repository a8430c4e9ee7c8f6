// The annotations that the other headers, and code written for a Mac, are spelled with.
#ifndef _OBJC_OBJC_API_H_
#define _OBJC_OBJC_API_H_

// Plain C and C++ may use the runtime through a compiler that lacks clang's feature tests.
#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#ifndef __has_attribute
#define __has_attribute(attribute) 0
#endif

#ifndef OBJC_API_VERSION
#define OBJC_API_VERSION 2
#endif

// 0 types IMP and the objc_msgSend family as void(void), so that a call without a cast does not compile.
// 1 gives them their old variadic types.
#ifndef OBJC_OLD_DISPATCH_PROTOTYPES
#define OBJC_OLD_DISPATCH_PROTOTYPES 0
#endif

#ifndef OBJC_EXTERN
#ifdef __cplusplus
#define OBJC_EXTERN extern "C"
#else
#define OBJC_EXTERN extern
#endif
#endif

#ifndef OBJC_VISIBLE
#define OBJC_VISIBLE __attribute__((visibility("default")))
#endif

#ifndef OBJC_EXPORT
#define OBJC_EXPORT OBJC_EXTERN OBJC_VISIBLE
#endif

#ifndef OBJC_IMPORT
#define OBJC_IMPORT extern
#endif

#ifndef OBJC_INLINE
#define OBJC_INLINE __inline
#endif

#ifndef OBJC_NORETURN
#define OBJC_NORETURN __attribute__((__noreturn__))
#endif

#ifndef OBJC_COLD
#define OBJC_COLD __attribute__((__cold__))
#endif

// Marks a class that has no superclass on purpose.
#ifndef OBJC_ROOT_CLASS
#if __has_attribute(objc_root_class)
#define OBJC_ROOT_CLASS __attribute__((objc_root_class))
#else
#define OBJC_ROOT_CLASS
#endif
#endif

// Marks what would upset ARC's bookkeeping.
#ifndef OBJC_ARC_UNAVAILABLE
#if __has_feature(objc_arc)
#define OBJC_ARC_UNAVAILABLE __attribute__((unavailable("not available in automatic reference counting mode")))
#else
#define OBJC_ARC_UNAVAILABLE
#endif
#endif

// Marks a function whose caller owns the result.
#ifndef OBJC_RETURNS_RETAINED
#if defined(__OBJC__) && __has_attribute(ns_returns_retained)
#define OBJC_RETURNS_RETAINED __attribute__((ns_returns_retained))
#else
#define OBJC_RETURNS_RETAINED
#endif
#endif

// Marks a function that looks at its return address, and so needs its caller's frame to stay.
#ifndef OBJC_NOT_TAIL_CALLED
#if __has_attribute(not_tail_called)
#define OBJC_NOT_TAIL_CALLED __attribute__((not_tail_called))
#else
#define OBJC_NOT_TAIL_CALLED
#endif
#endif

// Marks a block that is not kept after the call.
#ifndef OBJC_NOESCAPE
#if __has_attribute(noescape)
#define OBJC_NOESCAPE __attribute__((noescape))
#else
#define OBJC_NOESCAPE
#endif
#endif

// Clang defines the ownership qualifiers in Objective-C alone; headers shared with C use them too.
#ifndef __strong
#define __strong
#endif
#ifndef __unsafe_unretained
#define __unsafe_unretained
#endif
#ifndef __autoreleasing
#define __autoreleasing
#endif

#endif

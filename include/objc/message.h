// Sending messages. Cast each of these functions to the type of the method before calling it:
//
//     int age = ((int (*)(id, SEL))objc_msgSend)(person, sel_registerName("age"));
#ifndef _OBJC_MESSAGE_H
#define _OBJC_MESSAGE_H

#include <objc/objc.h>
#include <objc/runtime.h>

/// The receiver of a message to super, and the class at which the search for the method starts.
struct objc_super {
    __unsafe_unretained id receiver;
    __unsafe_unretained Class super_class;
};

// Clang has variadic prototypes of its own for some of these.
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wincompatible-library-redeclaration"
#pragma clang diagnostic ignored "-Wc++98-compat-pedantic"
#endif

#if OBJC_OLD_DISPATCH_PROTOTYPES
#define _OBJC_DISPATCH(result, name, ...) OBJC_EXPORT result name(__VA_ARGS__, ...)
#else
#define _OBJC_DISPATCH(result, name, ...) OBJC_EXPORT void name(void)
#endif

/// Finds the receiver's method and jumps to it. A nil receiver gives zero.
_OBJC_DISPATCH(id, objc_msgSend, id self, SEL selector);

/// Like objc_msgSend, but the search starts at the given class.
_OBJC_DISPATCH(id, objc_msgSendSuper, struct objc_super *super, SEL selector);

/// Calls the method, with its selector in place of the second argument. The receiver must not be nil.
_OBJC_DISPATCH(id, method_invoke, id receiver, Method method);

/// Stands for a missing method: calling it forwards the message.
_OBJC_DISPATCH(id, _objc_msgForward, id receiver, SEL selector);

#ifdef __x86_64__

/// objc_msgSend for a structure returned in memory. A nil receiver leaves that memory untouched.
_OBJC_DISPATCH(void, objc_msgSend_stret, id self, SEL selector);

/// objc_msgSendSuper for a structure returned in memory.
_OBJC_DISPATCH(void, objc_msgSendSuper_stret, struct objc_super *super, SEL selector);

/// method_invoke for a structure returned in memory.
_OBJC_DISPATCH(void, method_invoke_stret, id receiver, Method method);

/// _objc_msgForward for a structure returned in memory.
_OBJC_DISPATCH(void, _objc_msgForward_stret, id receiver, SEL selector);

/// objc_msgSend for a long double.
_OBJC_DISPATCH(long double, objc_msgSend_fpret, id self, SEL selector);

/// objc_msgSend for a complex long double.
_OBJC_DISPATCH(_Complex long double, objc_msgSend_fp2ret, id self, SEL selector);

#endif

#ifdef __clang__
#pragma clang diagnostic pop
#endif

#endif

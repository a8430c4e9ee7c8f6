// The variables through which a GNU Foundation extends the runtime.
#ifndef RUSSET_GNU_HOOKS_H
#define RUSSET_GNU_HOOKS_H

#include <objc/runtime.h>

/// Gives the code that turns a message into a call of -forwardInvocation:.
OBJC_EXPORT IMP (*__objc_msg_forward2)(id receiver, SEL selector);

/// Told of each class that NSBundle loads.
OBJC_EXPORT void (*_objc_load_callback)(Class cls, Category category);

// Base sets these too, but Russet never calls them.

/// Russet forwards through __objc_msg_forward2 alone.
OBJC_EXPORT struct objc_slot *(*__objc_msg_forward3)(id receiver, SEL selector);

/// Russet sends the resolvers and -forwardingTargetForSelector: itself.
OBJC_EXPORT id (*objc_proxy_lookup)(id receiver, SEL selector);

/// Russet sends -retainWeakReference instead.
OBJC_EXPORT id (*_objc_weak_load)(id object);

/// A C++ exception stays one, as on a Mac: @catch (...) takes it and @catch (id) does not.
OBJC_EXPORT Class (*_objc_class_for_boxing_foreign_exception)(int64_t exception_class);

#endif

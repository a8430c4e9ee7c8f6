#include "dispatch/lookup.h"

#include "abi/messenger.h"
#include "base/lock.h"
#include "class/cache.h"
#include "class/method.h"
#include "class/realize.h"
#include "class/selector.h"
#include "dispatch/initialize.h"
#include "dispatch/method_trace.h"

#include <objc/objc-internal.h>

// A cache holds _objc_msgForward for a missing method. Libraries that intercept messages also make it a real method's
// IMP; once that has been seen, the cache alone cannot say that a method is missing.
static atomic_bool forwarder_is_a_method;

// Nothing is cached before +initialize has finished, so that other threads keep coming here, and wait.
static IMP remember(Class cls, SEL selector, Method method) {
    IMP imp = method ? method->imp : NULL;
    if (imp == _objc_msgForward) forwarder_is_a_method = true;
    if (!imp) imp = _objc_msgForward;
    if (trace_is_on() && method_trace_covers(cls, selector)) return imp;
    if (selector && class_has(cls, CLASS_INITIALIZED)) cache_insert_locked(cls, selector, imp);
    return imp;
}

// NULL if there is no method, which is not cached: the resolver has yet to be asked.
static IMP search(Class cls, SEL selector) {
    HOLD(locks.runtime_lock);
    Method method = method_find_locked(realize_locked(cls), selector);
    return method ? remember(cls, selector, method) : NULL;
}

static IMP search_finally(Class cls, SEL selector) {
    HOLD(locks.runtime_lock);
    return remember(cls, selector, method_find_locked(realize_locked(cls), selector));
}

IMP lookup_quietly(Class cls, SEL selector) {
    IMP imp = cache_find(cls, selector);
    if (!imp) imp = search_finally(cls, selector);
    return imp == _objc_msgForward ? NULL : imp;
}

// A resolver's answer is ignored: what counts is whether the method is there afterward.
static IMP ask_resolver(Class receiver, SEL resolver, Class cls, SEL selector) {
    if (!lookup_quietly(class_meta(receiver), resolver)) return NULL;
    SEND_WITH(BOOL, receiver, resolver, SEL, selector);
    IMP imp = search(cls, selector);
    if (imp && options.print_resolved_methods)
        report("RESOLVE: a resolver has added %c[%s %s], with the IMP %p", class_sign(cls), class_name(cls),
               sel_getName(selector), (void *)imp);
    return imp;
}

static IMP search_or_resolve(Class cls, SEL selector) {
    IMP imp = search(cls, selector);
    if (!imp && class_is_meta(cls))
        imp = ask_resolver(class_info(cls)->instance_class, SELECTOR(resolveClassMethod), cls, selector);
    if (!imp) imp = ask_resolver(cls, SELECTOR(resolveInstanceMethod), cls, selector);
    return imp ? imp : search_finally(cls, selector);
}

IMP lookup_for_send(id receiver, SEL selector, Class cls) {
    IMP cached = slowpath(options.thread_sanitizer) ? cache_find(cls, selector) : NULL; // hidden from the messenger
    if (cached) return cached;
    initialize(cls);
    IMP imp = search_or_resolve(cls, selector);
    const struct frame_record *frame = __builtin_frame_address(0);
    if (trace_is_on() && receiver) method_trace_enter(receiver, selector, cls, frame->outer);
    return imp;
}

// The calls that look for a method as a message would

IMP class_getMethodImplementation(Class cls, SEL name) {
    if (!cls || !name) return NULL;
    IMP imp = cache_find(cls, name);
    return imp ? imp : lookup_for_send(nil, name, cls);
}

IMP object_getMethodImplementation(id object, SEL name) {
    return class_getMethodImplementation(object_getClass(object), name);
}

static IMP find_without_initializing(Class cls, SEL selector) {
    IMP imp = cache_find(cls, selector);
    return imp ? imp : search_or_resolve(cls, selector);
}

// A BOOL leaves the rest of its register undefined, and ObjFW's forwarder, which is assembly, tests all of it.
static uintptr_t responds_in_a_word(Class cls, SEL selector) {
    if (!cls || !selector) return NO;
    if (find_without_initializing(cls, selector) != _objc_msgForward) return YES;
    return forwarder_is_a_method && class_getInstanceMethod(cls, selector);
}

BOOL class_respondsToSelector(Class cls, SEL selector) __attribute__((alias("responds_in_a_word")));

Method class_getInstanceMethod(Class cls, SEL name) {
    if (!cls || !name) return NULL;
    find_without_initializing(cls, name);
    return method_find(cls, name);
}

Method class_getClassMethod(Class cls, SEL name) {
    return cls ? class_getInstanceMethod(class_is_meta(cls) ? cls : class_meta(cls), name) : NULL;
}

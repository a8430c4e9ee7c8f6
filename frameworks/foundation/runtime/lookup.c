// GNU's lookup functions, and the way from a message that no method takes to -forwardInvocation:.
// That way is Base 1.28's, for the programs that are linked to it. Our Base replaces the hook (base/forwarding.m).
#include <objc/hooks.h>
#include <objc/objc-internal.h>
#include <russet/russet.h>

enum { SLOTS = 4 };

static SEL signature_selector, forward_selector;

static bool has_signature(id receiver, SEL selector) {
    if (!class_respondsToSelector(object_getClass(receiver), signature_selector)) return false;
    return ((id(*)(id, SEL, SEL))objc_msgSend)(receiver, signature_selector, selector) != nil;
}

static bool has_own_forwarding(Class cls) {
    Method method = class_getInstanceMethod(cls, forward_selector);
    return method && method != class_getInstanceMethod(objc_lookUpClass("NSObject"), forward_selector);
}

// With no types remembered, the Foundation asks the receiver for its signature, and then takes the name's only type.
static IMP forward_by_signature(id receiver, SEL selector) {
    if (sel_getType_np(selector)) sel_registerTypedName_np(sel_getName(selector), NULL);
    return __objc_msg_forward2(receiver, selector);
}

// Declining leads to -doesNotRecognizeSelector:, as on a Mac.
static IMP forward_message(id receiver, SEL selector) {
    if (!__objc_msg_forward2) return NULL;
    if (!has_own_forwarding(object_getClass(receiver)) && !has_signature(receiver, selector)) return NULL;
    return forward_by_signature(receiver, selector);
}

__attribute__((constructor)) static void install_forwarding(void) {
    signature_selector = sel_registerName("methodSignatureForSelector:");
    forward_selector = sel_registerName("forwardInvocation:");
    russet_set_forward_hook(forward_message);
}

static id message_to_nil(void) { return nil; }

// A GNU caller expects one IMP to serve any return type. _objc_msgForward does not serve a struct that is returned in
// memory, so whenever the types are known the Foundation's own code is given instead.
static IMP lookup(id receiver, Class cls, SEL selector) {
    if (!receiver) return (IMP)(void *)message_to_nil;
    IMP imp = class_getMethodImplementation(cls, selector);
    if (imp != _objc_msgForward || !__objc_msg_forward2) return imp;
    if (has_signature(receiver, selector)) return forward_by_signature(receiver, selector);
    return sel_getType_np(selector) ? __objc_msg_forward2(receiver, selector) : imp;
}

IMP objc_msg_lookup(id receiver, SEL selector) { return lookup(receiver, object_getClass(receiver), selector); }

IMP objc_msg_lookup_super(struct objc_super *super, SEL selector) {
    return lookup(super->receiver, super->super_class, selector);
}

struct objc_slot *objc_get_slot(Class cls, SEL selector) {
    static _Thread_local struct objc_slot slots[SLOTS];
    static _Thread_local unsigned used;

    Method method = class_getInstanceMethod(cls, selector);
    if (!method) return NULL;
    struct objc_slot *slot = &slots[used++ % SLOTS];
    *slot = (struct objc_slot){method_getTypeEncoding(method), method_getImplementation(method)};
    return slot;
}

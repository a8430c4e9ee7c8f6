// The way from a message that no method takes to -forwardInvocation:.
//
// Every kind of sender ends in the runtime's _objc_msgForward, so all take the same steps: the resolvers,
// -forwardingTargetForSelector:, the signature and the invocation here, and failing those -doesNotRecognizeSelector:.
#include "invocation.h"

#include <objc/hooks.h>

BOOL remedy_class_conformsToProtocol(Class cls, Protocol *protocol);

// From choose_forwarder to the function that it chose, which the runtime calls next.
static _Thread_local NSMethodSignature *chosen_signature;

static bool overrides(Class cls, SEL selector) {
    return class_respondsToSelector(cls, selector) &&
           class_getMethodImplementation(cls, selector) != class_getMethodImplementation([NSObject class], selector);
}

// GNU runtimes know a selector's types, so a class written for them may forward and give no signatures. It is served
// if all methods of that name have the same types.
static NSMethodSignature *signature_by_name(Class cls, SEL selector) {
    if (!overrides(cls, @selector(forwardInvocation:)) || overrides(cls, @selector(methodSignatureForSelector:)))
        return nil;
    const char *types;
    return sel_copyTypes_np(sel_getName(selector), &types, 1) == 1 ? signature_for_types(types) : nil;
}

static NSMethodSignature *signature_for_message(id receiver, SEL selector) {
    Class cls = object_getClass(receiver);
    if (!class_respondsToSelector(cls, @selector(methodSignatureForSelector:))) return signature_by_name(cls, selector);
    return [receiver methodSignatureForSelector:selector] ?: signature_by_name(cls, selector);
}

static IMP choose_forwarder(id receiver, SEL selector) {
    if (!class_respondsToSelector(object_getClass(receiver), @selector(forwardInvocation:))) return NULL;
    chosen_signature = signature_for_message(receiver, selector);
    return chosen_signature ? (IMP)(void *)call_message_entry : NULL;
}

static void forward(struct call_registers *registers) {
    NSMethodSignature *signature = chosen_signature;
    const struct call_plan *plan = signature_plan(signature);
    NSInvocation *invocation = [[[NSInvocation alloc] initWithMethodSignature:signature] autorelease];
    call_take_arguments(plan, registers, invocation_frame(invocation));
    [(id)registers->words[plan->is_stret] forwardInvocation:invocation];
    call_give_result(plan, registers, invocation_frame(invocation));
    // A Mac hands back the register as the invoked method left it, so code there gets away with a signature that says
    // BOOL where the sender and that method both mean a pointer.
    uintptr_t whole = invocation_result_register(invocation);
    if (whole && strchr("cCBsSiI", *plan->result.bare)) registers->words[0] = whole;
}

// For objc_msg_lookup, whose one IMP must serve whatever the message returns.
static IMP forwarder_for_result(id receiver, SEL selector) {
    const char *types = sel_getType_np(selector);
    NSMethodSignature *signature = types ? signature_for_types(types) : signature_for_message(receiver, selector);
    return signature ? MESSENGER(_objc_msgForward, signature_plan(signature)) : _objc_msgForward;
}

// The priority puts this before any +load.
__attribute__((constructor(101))) static void install_forwarding(void) {
    call_message_handler = forward;
    __objc_msg_forward2 = forwarder_for_result;
    russet_set_forward_hook(choose_forwarder);
}

// A method that an adopted protocol only declares has a signature too, which proxies for delegates rely on.
static const char *types_in_protocols(Class cls, SEL selector, BOOL is_instance_method) {
    const char *types = NULL;
    for (; cls && !types; cls = class_getSuperclass(cls)) {
        unsigned count;
        Protocol **protocols = class_copyProtocolList(cls, &count);
        for (unsigned i = 0; i < count && !types; i++)
            types = protocol_getMethodDescription(protocols[i], selector, YES, is_instance_method).types
                        ?: protocol_getMethodDescription(protocols[i], selector, NO, is_instance_method).types;
        free(protocols);
    }
    return types;
}

static NSMethodSignature *signature_in_class(Class cls, SEL selector, BOOL is_instance_method) {
    if (!selector) return nil;
    Method method = is_instance_method ? class_getInstanceMethod(cls, selector) : class_getClassMethod(cls, selector);
    const char *types = method ? method_getTypeEncoding(method) : types_in_protocols(cls, selector, is_instance_method);
    return types && *types ? signature_for_types(types) : nil;
}

static void raise_unrecognized(id receiver, SEL selector) {
    bool is_class = object_isClass(receiver);
    const char *name = object_getClassName(receiver), *message = sel_getName(selector);
    [NSException raise:NSInvalidArgumentException
                format:@"%c[%s %s]: unrecognized selector sent to %s %p, which does not recognize %s",
                       is_class ? '+' : '-', name, message, is_class ? "class" : "instance", receiver, message];
}

@implementation NSObject (RussetForwarding)

+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)selector {
    return signature_in_class(self, selector, YES);
}

+ (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return signature_in_class(self, selector, NO);
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return signature_in_class(object_getClass(self), selector, YES);
}

- (void)doesNotRecognizeSelector:(SEL)selector {
    raise_unrecognized(self, selector);
}

@end

static BOOL forward_question(id proxy, SEL selector, void *argument) {
    return ((BOOL(*)(id, SEL, void *))(void *)_objc_msgForward)(proxy, selector, argument);
}

@implementation NSProxy (RussetForwarding)

// A proxy asks these of the object that it stands for. Base skips the forwarding target.

- (BOOL)isKindOfClass:(Class)cls {
    return forward_question(self, _cmd, cls);
}

- (BOOL)isMemberOfClass:(Class)cls {
    return forward_question(self, _cmd, cls);
}

- (BOOL)conformsToProtocol:(Protocol *)protocol {
    return forward_question(self, _cmd, protocol);
}

- (BOOL)respondsToSelector:(SEL)selector {
    if (!selector) return NO;
    return class_respondsToSelector(object_getClass(self), selector) || forward_question(self, _cmd, selector);
}

- (id)forwardingTargetForSelector:(SEL)selector {
    (void)selector;
    return nil;
}

- (void)doesNotRecognizeSelector:(SEL)selector {
    raise_unrecognized(self, selector);
}

- (NSString *)debugDescription {
    return [self description];
}

// The class is no proxy, and answers for itself.

+ (BOOL)isProxy {
    return NO;
}

+ (BOOL)isSubclassOfClass:(Class)other {
    for (Class cls = self; cls; cls = class_getSuperclass(cls))
        if (cls == other) return YES;
    return NO;
}

+ (BOOL)conformsToProtocol:(Protocol *)protocol {
    return remedy_class_conformsToProtocol(self, protocol);
}

+ (BOOL)instancesRespondToSelector:(SEL)selector {
    return class_respondsToSelector(self, selector);
}

+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)selector {
    return signature_in_class(self, selector, YES);
}

+ (id)copyWithZone:(NSZone *)zone {
    (void)zone;
    return self;
}

@end

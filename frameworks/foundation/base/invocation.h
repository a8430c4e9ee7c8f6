// What the files for signatures, invocations and forwarding share.
#ifndef RUSSET_BASE_INVOCATION_H
#define RUSSET_BASE_INVOCATION_H

#include "../call/call.h"
#include "remedies.h"

#include <Block.h>

@interface NSMethodSignature (RussetTypes)
// All the types in one string, with offsets. Archives and distributed objects hold this.
- (const char *)methodType;
@end

#pragma GCC visibility push(hidden)

// Signatures and their plans last for good. Malformed types raise NSInvalidArgumentException.
NSMethodSignature *signature_for_types(const char *types);
const struct call_plan *signature_plan(NSMethodSignature *signature);

void *invocation_frame(NSInvocation *invocation);
uintptr_t invocation_result_register(NSInvocation *invocation);

static inline bool type_is_object(const char *type) { return *type == _C_ID || *type == _C_CLASS; }

// Retains an object, but copies a block that is on the stack, where retaining would not keep it.
static inline id object_keep(id object) {
    return object_getClass(object) == (Class)_NSConcreteStackBlock ? objc_retainBlock(object) : objc_retain(object);
}

// The twin of a messenger function that suits the plan's result.
#ifdef __x86_64__
#define MESSENGER(function, plan) ((plan)->is_stret ? (IMP)(void *)function##_stret : (IMP)(void *)function)
#else
#define MESSENGER(function, plan) ((void)(plan), (IMP)(void *)function)
#endif

#pragma GCC visibility pop

#endif

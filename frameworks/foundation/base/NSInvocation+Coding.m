// Invocations in archives and between processes, in the forms that Base reads and writes.
#include "invocation.h"

#include <objc/encoding.h>

// Base's archives name this class.
@interface GSFFIInvocation : NSInvocation
@end

@implementation GSFFIInvocation
@end

static const struct call_plan *encode_types(NSInvocation *invocation, NSCoder *coder) {
    const char *types = invocation.methodSignature.methodType;
    [coder encodeValueOfObjCType:@encode(char *) at:&types];
    return signature_plan(invocation.methodSignature);
}

static void encode_value(NSCoder *coder, const char *type, void *bytes) {
    if (*type == _C_ID)
        [coder encodeObject:*(id *)bytes];
    else
        [coder encodeValueOfObjCType:type at:bytes];
}

// A coder hands over the objects and strings that it decodes. The pool holds them until the invocation does.
static void decode_value(NSCoder *coder, const struct call_value *value, void *frame) {
    void **bytes = call_value_in(frame, value);
    [coder decodeValueOfObjCType:value->bare at:bytes];
    if (*value->bare == _C_ID) objc_autorelease(*bytes);
    if (*value->bare == _C_CHARPTR && *bytes) [NSData dataWithBytesNoCopy:*bytes length:strlen(*bytes) + 1];
}

@implementation NSInvocation (RussetCoding)

- (void)encodeWithCoder:(NSCoder *)coder {
    const struct call_plan *plan = encode_types(self, coder);
    void *frame = invocation_frame(self);
    for (size_t i = 0; i < plan->count; i++)
        encode_value(coder, plan->arguments[i].bare, call_value_in(frame, &plan->arguments[i]));
    if (*plan->result.bare == _C_VOID) return;
    // A result that the invocation does not retain may be gone by now.
    BOOL has_result = self.argumentsRetained || !strchr("@*", *plan->result.bare);
    [coder encodeValueOfObjCType:@encode(BOOL) at:&has_result];
    if (has_result) [coder encodeValueOfObjCType:plan->result.bare at:call_value_in(frame, &plan->result)];
}

- (id)initWithCoder:(NSCoder *)coder {
    char *types;
    [coder decodeValueOfObjCType:@encode(char *) at:&types];
    self = [self initWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:types]];
    free(types);
    const struct call_plan *plan = signature_plan(self.methodSignature);
    for (size_t i = 0; i < plan->count; i++) decode_value(coder, &plan->arguments[i], invocation_frame(self));
    BOOL has_result = NO;
    if (*plan->result.bare != _C_VOID) [coder decodeValueOfObjCType:@encode(BOOL) at:&has_result];
    if (has_result) decode_value(coder, &plan->result, invocation_frame(self));
    [self retainArguments];
    return self;
}

// For NSConnection. Returns whether the other side will send any argument back.
- (BOOL)encodeWithDistantCoder:(NSCoder *)coder passPointers:(BOOL)passesPointers {
    const struct call_plan *plan = encode_types(self, coder);
    BOOL expects_arguments = NO;
    for (const struct call_value *value = plan->arguments; value < plan->arguments + plan->count; value++) {
        void **bytes = call_value_in(invocation_frame(self), value);
        unsigned qualifiers = objc_get_type_qualifiers(value->type);
        if (*value->bare == _C_PTR || *value->bare == _C_CHARPTR) {
            if ((qualifiers & _F_INOUT) != _F_IN) expects_arguments = YES;
            if ((qualifiers & _F_INOUT) == _F_OUT) continue;
        }
        if (*value->bare == _C_PTR && !passesPointers)
            [coder encodeValueOfObjCType:value->bare + 1 at:*bytes];
        else if (*value->bare == _C_ID && (qualifiers & _F_BYCOPY))
            [coder encodeBycopyObject:*bytes];
        else if (*value->bare == _C_ID && (qualifiers & _F_BYREF))
            [coder encodeByrefObject:*bytes];
        else
            encode_value(coder, value->bare, bytes);
    }
    return expects_arguments;
}

@end

// Gets and sets a value of any type through a method or an ivar. A number travels as an NSNumber, and whatever else is
// no object as an NSValue.
#include "kvc.h"

#include <objc/encoding.h>

#define NUMBER_TYPES(X)                                                                                                \
    X(_C_BOOL, bool, Bool, boolValue)                                                                                  \
    X(_C_CHR, signed char, Char, charValue)                                                                            \
    X(_C_UCHR, unsigned char, UnsignedChar, unsignedCharValue)                                                         \
    X(_C_SHT, short, Short, shortValue)                                                                                \
    X(_C_USHT, unsigned short, UnsignedShort, unsignedShortValue)                                                      \
    X(_C_INT, int, Int, intValue)                                                                                      \
    X(_C_UINT, unsigned, UnsignedInt, unsignedIntValue)                                                                \
    X(_C_LNG, long, Long, longValue)                                                                                   \
    X(_C_ULNG, unsigned long, UnsignedLong, unsignedLongValue)                                                         \
    X(_C_LNG_LNG, long long, LongLong, longLongValue)                                                                  \
    X(_C_ULNG_LNG, unsigned long long, UnsignedLongLong, unsignedLongLongValue)                                        \
    X(_C_FLT, float, Float, floatValue)                                                                                \
    X(_C_DBL, double, Double, doubleValue)

// An ivar's type names the members of a struct, and @encode does not.
static NSValue *value_without_names(const void *bytes, const char *type) {
    char *plain = malloc(strlen(type) + 1), *end = plain;
    for (bool quoted = false; *type; type++) {
        if (!quoted && *type != '"') *end++ = *type;
        if (*type == '"') quoted = !quoted;
    }
    *end = '\0';
    NSValue *value = [NSValue valueWithBytes:bytes objCType:plain];
    free(plain);
    return value;
}

id kvc_wrap(const void *bytes, const char *type) {
    switch (*type) {
#define WRAP(code, c_type, name, getter)                                                                               \
    case code: return [NSNumber numberWith##name:*(const c_type *)bytes];
        NUMBER_TYPES(WRAP)
    case _C_ID:
    case _C_CLASS: return *(const id *)bytes;
    case _C_PTR: return [NSValue valueWithPointer:*(void *const *)bytes];
    case _C_VOID: return nil;
    case _C_ATOMIC: return kvc_wrap(bytes, type + 1);
    default: return value_without_names(bytes, type);
    }
}

static bool unwrap_number(id value, void *bytes, const char *type) {
    switch (*type) {
        // A string has only some of these methods.
#define UNWRAP(code, c_type, name, getter)                                                                             \
    case code:                                                                                                         \
        *(c_type *)bytes =                                                                                             \
            [value respondsToSelector:@selector(getter)] ? [value getter] : (c_type)[value longLongValue];             \
        return true;
        NUMBER_TYPES(UNWRAP)
    default: break;
    }
    if (![value isKindOfClass:[NSNumber class]]) return false;
    switch (*type) {
    case _C_LNG_DBL: *(long double *)bytes = [value doubleValue]; return true;
    case _C_INT128: *(__int128 *)bytes = [value longLongValue]; return true;
    case _C_UINT128: *(unsigned __int128 *)bytes = [value unsignedLongLongValue]; return true;
    default: return false;
    }
}

static void unwrap(id value, void *bytes, const char *type, size_t size, NSString *key) {
    if (*type == _C_ATOMIC) type++;
    if (unwrap_number(value, bytes, type)) return;
    bool is_value = [value isKindOfClass:[NSValue class]] && ![value isKindOfClass:[NSNumber class]];
    if (!is_value || objc_sizeof_type([value objCType]) != size)
        [NSException raise:NSInvalidArgumentException
                    format:@"The key \"%@\" takes an NSValue of the type %s, and was given %@", key, type, value];
    [value getValue:bytes];
}

static bool is_missing(id value) { return !value || value == [NSNull null]; }

static const struct call_plan *accessor_plan(id object, SEL selector, size_t count) {
    Method method = class_getInstanceMethod(object_getClass(object), selector);
    const char *types = method ? method_getTypeEncoding(method) : NULL;
    NSMethodSignature *signature =
        types && *types ? signature_for_types(types) : [object methodSignatureForSelector:selector];
    if (!signature || signature_plan(signature)->count != count)
        [NSException
             raise:NSInvalidArgumentException
            format:@"-[%s %s] does not have an accessor's types", object_getClassName(object), sel_getName(selector)];
    return signature_plan(signature);
}

static void send_frame(const struct call_plan *plan, id object, SEL selector, void *frame) {
    *(id *)call_value_in(frame, &plan->arguments[0]) = object;
    *(SEL *)call_value_in(frame, &plan->arguments[1]) = selector;
    call_invoke(plan, MESSENGER(objc_msgSend, plan), frame);
}

#define ZEROED_FRAME(plan) memset(__builtin_alloca_with_align((plan)->frame_size, 128), 0, (plan)->frame_size)

id kvc_call_getter(id object, SEL getter) {
    const struct call_plan *plan = accessor_plan(object, getter, 2);
    if (type_is_object(plan->result.bare)) return ((id(*)(id, SEL))(void *)objc_msgSend)(object, getter);
    void *frame = ZEROED_FRAME(plan);
    send_frame(plan, object, getter, frame);
    return kvc_wrap(call_value_in(frame, &plan->result), plan->result.bare);
}

void kvc_call_setter(id object, SEL setter, id value, NSString *key) {
    const struct call_plan *plan = accessor_plan(object, setter, 3);
    const struct call_value *argument = &plan->arguments[2];
    void *frame = ZEROED_FRAME(plan);
    if (type_is_object(argument->bare))
        *(id *)call_value_in(frame, argument) = value;
    else if (is_missing(value))
        return [object setNilValueForKey:key];
    else
        unwrap(value, call_value_in(frame, argument), argument->bare, argument->size, key);
    send_frame(plan, object, setter, frame);
}

static void *ivar_address(id object, Ivar ivar) { return (char *)object + ivar_getOffset(ivar); }

id kvc_read_ivar(id object, Ivar ivar) {
    const char *type = objc_skip_type_qualifiers(ivar_getTypeEncoding(ivar));
    return *type == _C_ID ? object_getIvar(object, ivar) : kvc_wrap(ivar_address(object, ivar), type);
}

void kvc_write_ivar(id object, Ivar ivar, id value, NSString *key) {
    const char *type = objc_skip_type_qualifiers(ivar_getTypeEncoding(ivar));
    if (*type == _C_ID) {
        id kept = object_keep(value);
        object_setIvarWithStrongDefault(object, ivar, kept);
        objc_release(kept);
    } else if (*type == _C_CLASS) {
        *(id *)ivar_address(object, ivar) = value;
    } else if (is_missing(value)) {
        [object setNilValueForKey:key];
    } else {
        unwrap(value, ivar_address(object, ivar), type, objc_sizeof_type(type), key);
    }
}

// GNUstep's public functions, on which its older methods such as -takeValue:forKey: stand. They name an ivar by its
// offset, where the runtime needs the ivar itself to know who owns the value.

static Ivar ivar_at(id object, int offset, const char *type) {
    Ivar found = NULL;
    for (Class cls = object_getClass(object); cls && type && !found; cls = class_getSuperclass(cls)) {
        unsigned count;
        Ivar *ivars = class_copyIvarList(cls, &count);
        for (unsigned i = 0; i < count; i++)
            if (ivar_getOffset(ivars[i]) == offset && *ivar_getTypeEncoding(ivars[i]) == *type) found = ivars[i];
        free(ivars);
    }
    return found;
}

id GSObjCGetVal(NSObject *object, const char *key, SEL getter, const char *type, unsigned size, int offset) {
    (void)size;
    if (getter) return kvc_call_getter(object, getter);
    if (!type) return [object valueForUndefinedKey:@(key)];
    Ivar ivar = ivar_at(object, offset, type);
    return ivar ? kvc_read_ivar(object, ivar) : kvc_wrap((char *)object + offset, type);
}

void GSObjCSetVal(NSObject *object, const char *key, id value, SEL setter, const char *type, unsigned size,
                  int offset) {
    Ivar ivar = setter ? NULL : ivar_at(object, offset, type);
    if (setter)
        kvc_call_setter(object, setter, value, @(key));
    else if (ivar)
        kvc_write_ivar(object, ivar, value, @(key));
    else if (type)
        unwrap(value, (char *)object + offset, type, size, @(key));
    else
        [object setValue:value forUndefinedKey:@(key)];
}

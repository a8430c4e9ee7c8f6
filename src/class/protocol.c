#include "class/protocol.h"

#include "base/lock.h"
#include "base/memory.h"
#include "base/names.h"
#include "class/builtin.h"
#include "class/realize.h"

#include <objc/objc-internal.h>
#include <string.h>

static struct names by_name; // under runtime_lock

struct protocol *protocol_register_locked(struct protocol *protocol) {
    lock_assert_held(locks.runtime_lock);
    protocol->isa = &protocol_class;
    struct name_entry *entry = names_insert(&by_name, protocol->name);
    if (!entry->value) entry->value = protocol;
    return entry->value;
}

static struct protocol *canonical(const void *protocol) {
    lock_assert_held(locks.runtime_lock);
    struct protocol *given = (struct protocol *)protocol;
    if (given->flags & PROTOCOL_UNDER_CONSTRUCTION) return given;
    struct protocol *named = names_get(&by_name, given->name);
    return named ? named : protocol_register_locked(given);
}

static size_t adopted_count(const struct protocol *protocol) {
    return protocol->adopted ? protocol->adopted->count : 0;
}

// A protocol and all that it adopts, depth first. Each comes once, or a lattice of protocols would take for ever.
static void gather(struct vector *family, struct protocol *protocol) {
    if (vector_contains(family, protocol)) return;
    vector_push(family, protocol);
    for (size_t i = 0; i < adopted_count(protocol); i++) gather(family, canonical(protocol->adopted->protocols[i]));
}

static struct vector family_of(const void *protocol) {
    struct vector family = {0};
    if (protocol) gather(&family, canonical(protocol));
    return family;
}

static bool conforms(const void *protocol, const void *other) {
    struct protocol *wanted = canonical(other);
    if (canonical(protocol) == wanted) return true;
    struct vector family ON_SCOPE_EXIT(vector_destroy) = family_of(protocol);
    return vector_contains(&family, wanted);
}

Protocol *objc_getProtocol(const char *name) {
    if (!name) return nil;
    HOLD(locks.runtime_lock);
    return names_get(&by_name, name);
}

Protocol **objc_copyProtocolList(unsigned *outCount) {
    struct vector all = {0};
    HOLD(locks.runtime_lock);
    for (size_t i = 0; i < by_name.capacity; i++)
        if (by_name.hashes[i]) vector_push(&all, by_name.entries[i].value);
    return vector_move_out(&all, outCount);
}

const char *protocol_getName(Protocol *protocol) { return protocol ? ((struct protocol *)protocol)->name : "nil"; }

BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other) {
    HOLD(locks.runtime_lock);
    return protocol && other && conforms(protocol, other);
}

BOOL protocol_isEqual(Protocol *protocol, Protocol *other) {
    return protocol == other || (protocol && other && strcmp(protocol_getName(protocol), protocol_getName(other)) == 0);
}

Protocol **protocol_copyProtocolList(Protocol *protocol, unsigned *outCount) {
    struct vector adopted = {0};
    HOLD(locks.runtime_lock);
    const struct protocol *own = protocol ? canonical(protocol) : NULL;
    for (size_t i = 0; own && i < adopted_count(own); i++) vector_push(&adopted, canonical(own->adopted->protocols[i]));
    return vector_move_out(&adopted, outCount);
}

// Methods

struct found_method {
    const char *types, *extended_types;
};

static struct found_method find_method(Protocol *protocol, SEL name, size_t kind) {
    HOLD(locks.runtime_lock);
    struct vector family ON_SCOPE_EXIT(vector_destroy) = family_of(protocol);
    for (size_t member = 0; name && member < family.count; member++) {
        const struct protocol *each = family.items[member];
        size_t earlier = 0;
        for (size_t other = 0; other < kind; other++) earlier += entry_count(each->methods[other]);
        for (size_t i = 0; i < entry_count(each->methods[kind]); i++) {
            const struct compiled_method *method = entry_at(each->methods[kind], i);
            if (strcmp(method->name, sel_getName(name)) != 0) continue;
            return (struct found_method){method->types,
                                         each->extended_types ? each->extended_types[earlier + i] : NULL};
        }
    }
    return (struct found_method){0};
}

struct objc_method_description protocol_getMethodDescription(Protocol *protocol, SEL name, BOOL isRequiredMethod,
                                                             BOOL isInstanceMethod) {
    const char *types = find_method(protocol, name, protocol_method_kind(isRequiredMethod, isInstanceMethod)).types;
    return (struct objc_method_description){types ? name : NULL, (char *)types};
}

const char *_protocol_getMethodTypeEncoding(Protocol *protocol, SEL name, BOOL isRequiredMethod,
                                            BOOL isInstanceMethod) {
    return find_method(protocol, name, protocol_method_kind(isRequiredMethod, isInstanceMethod)).extended_types;
}

struct objc_method_description *protocol_copyMethodDescriptionList(Protocol *protocol, BOOL isRequiredMethod,
                                                                   BOOL isInstanceMethod, unsigned *outCount) {
    HOLD(locks.runtime_lock);
    size_t kind = protocol_method_kind(isRequiredMethod, isInstanceMethod);
    const struct entry_list *list = protocol ? canonical(protocol)->methods[kind] : NULL;
    unsigned count = entry_count(list);
    if (outCount) *outCount = count;
    if (!count) return NULL;
    struct objc_method_description *copy = memory_alloc((size_t)count + 1, sizeof *copy);
    for (size_t i = 0; i < count; i++) {
        const struct compiled_method *method = entry_at(list, i);
        copy[i] = (struct objc_method_description){sel_registerName(method->name), (char *)method->types};
    }
    return copy;
}

// Properties. The compiler records no optional ones: it lists them with the required.

static const struct entry_list *properties_of(const struct protocol *protocol, bool instance) {
    return instance ? protocol->instance_properties : protocol->class_properties;
}

objc_property_t protocol_getProperty(Protocol *protocol, const char *name, BOOL isRequiredProperty,
                                     BOOL isInstanceProperty) {
    if (!name || !isRequiredProperty) return NULL;
    HOLD(locks.runtime_lock);
    struct vector family ON_SCOPE_EXIT(vector_destroy) = family_of(protocol);
    for (size_t member = 0; member < family.count; member++) {
        const struct entry_list *list = properties_of(family.items[member], isInstanceProperty);
        for (size_t i = 0; i < entry_count(list); i++)
            if (strcmp(((objc_property_t)entry_at(list, i))->name, name) == 0) return entry_at(list, i);
    }
    return NULL;
}

objc_property_t *protocol_copyPropertyList2(Protocol *protocol, unsigned *outCount, BOOL isRequiredProperty,
                                            BOOL isInstanceProperty) {
    struct vector found = {0};
    HOLD(locks.runtime_lock);
    const struct entry_list *list =
        protocol && isRequiredProperty ? properties_of(canonical(protocol), isInstanceProperty) : NULL;
    for (size_t i = 0; i < entry_count(list); i++) vector_push(&found, entry_at(list, i));
    return vector_move_out(&found, outCount);
}

objc_property_t *protocol_copyPropertyList(Protocol *protocol, unsigned *outCount) {
    return protocol_copyPropertyList2(protocol, outCount, YES, YES);
}

// The protocols of classes

void protocol_attach_list_locked(Class cls, const struct protocol_list *list) {
    lock_assert_held(locks.runtime_lock);
    for (size_t i = list ? list->count : 0; i-- > 0;)
        vector_push(&class_info(cls)->protocols, canonical(list->protocols[i]));
}

static bool class_conforms(Class cls, Protocol *protocol) {
    const struct vector *adopted = &class_info(realize_locked(cls))->protocols;
    for (size_t i = 0; i < adopted->count; i++)
        if (conforms(adopted->items[i], protocol)) return true;
    return false;
}

BOOL class_conformsToProtocol(Class cls, Protocol *protocol) {
    HOLD(locks.runtime_lock);
    return cls && protocol && class_conforms(cls, protocol);
}

BOOL class_addProtocol(Class cls, Protocol *protocol) {
    HOLD(locks.runtime_lock);
    if (!cls || !protocol || class_conforms(cls, protocol)) return NO;
    vector_push(&class_info(cls)->protocols, canonical(protocol));
    return YES;
}

Protocol **class_copyProtocolList(Class cls, unsigned *outCount) {
    HOLD(locks.runtime_lock);
    return vector_copy_out_reversed(cls ? &class_info(realize_locked(cls))->protocols : &(struct vector){0}, outCount);
}

// The class Protocol. Its instances are never freed.

struct objc_class protocol_class;
extern struct objc_class protocol_meta __asm__("OBJC_METACLASS_$_Protocol") __attribute__((visibility("default")));
struct objc_class protocol_meta;

static BOOL conforms_to(id self, SEL selector, Protocol *other) {
    (void)selector;
    return protocol_conformsToProtocol(self, other);
}

void protocol_start_up_locked(void) {
    static const struct compiled_method methods[] = {
        BUILTIN_IMMORTAL_METHODS,
        {"name", "r*16@0:8", (IMP)protocol_getName},
        {"conformsTo:", "c24@0:8@16", (IMP)conforms_to},
    };
    builtin_define_locked(&protocol_class, &protocol_meta, "Protocol", Nil, methods, COUNT_OF(methods));
}

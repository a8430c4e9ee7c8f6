// Protocols made at run time. They get the layout of compiled ones, and are fixed once registered.
#include "base/lock.h"
#include "base/memory.h"
#include "class/attributes.h"
#include "class/protocol.h"

static bool is_under_construction(const struct protocol *protocol) {
    return protocol->flags & PROTOCOL_UNDER_CONSTRUCTION;
}

static bool may_change(const struct protocol *protocol, const char *function) {
    if (protocol && !is_under_construction(protocol))
        report("%s: the protocol %s is fixed; make changes before objc_registerProtocol", function, protocol->name);
    return protocol && is_under_construction(protocol);
}

Protocol *objc_allocateProtocol(const char *name) {
    if (!name || objc_getProtocol(name)) return nil;
    struct protocol *protocol = memory_alloc(1, sizeof *protocol);
    *protocol = (struct protocol){.isa = &protocol_class,
                                  .name = memory_copy_string(name),
                                  .size = sizeof *protocol,
                                  .flags = PROTOCOL_UNDER_CONSTRUCTION};
    return (Protocol *)protocol;
}

void objc_registerProtocol(Protocol *object) {
    struct protocol *protocol = (struct protocol *)object;
    if (!protocol) return;
    HOLD(locks.runtime_lock);
    if (!is_under_construction(protocol)) {
        report("objc_registerProtocol: nothing is done, as the protocol %s has been registered before", protocol->name);
        return;
    }
    protocol->flags &= ~(uint32_t)PROTOCOL_UNDER_CONSTRUCTION;
    protocol_register_locked(protocol);
}

void protocol_addProtocol(Protocol *object, Protocol *added_object) {
    struct protocol *protocol = (struct protocol *)object, *added = (struct protocol *)added_object;
    HOLD(locks.runtime_lock);
    if (!added || !may_change(protocol, __func__)) return;
    if (is_under_construction(added)) {
        report("%s: register the protocol %s before another adopts it", __func__, added->name);
        return;
    }
    size_t count = protocol->adopted ? protocol->adopted->count : 0;
    protocol->adopted = memory_resize(protocol->adopted, count + 2, sizeof(void *));
    protocol->adopted->protocols[count] = added;
    protocol->adopted->count = count + 1;
}

void protocol_addMethodDescription(Protocol *object, SEL name, const char *types, BOOL isRequiredMethod,
                                   BOOL isInstanceMethod) {
    struct protocol *protocol = (struct protocol *)object;
    HOLD(locks.runtime_lock);
    if (!name || !may_change(protocol, __func__)) return;
    struct entry_list **list = &protocol->methods[protocol_method_kind(isRequiredMethod, isInstanceMethod)];
    struct compiled_method *method = entry_append(list, sizeof *method);
    *method = (struct compiled_method){sel_getName(name), memory_copy_string(types ? types : ""), NULL};
}

void protocol_addProperty(Protocol *object, const char *name, const objc_property_attribute_t *attributes,
                          unsigned attributeCount, BOOL isRequiredProperty, BOOL isInstanceProperty) {
    struct protocol *protocol = (struct protocol *)object;
    HOLD(locks.runtime_lock);
    if (!name || !may_change(protocol, __func__) || !isRequiredProperty) return;
    struct entry_list **list = isInstanceProperty ? &protocol->instance_properties : &protocol->class_properties;
    objc_property_t property = entry_append(list, sizeof *property);
    *property = (struct objc_property){memory_copy_string(name), attributes_encode(attributes, attributeCount)};
}

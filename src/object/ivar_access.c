// Reaching an object's ivars by reflection, with the ownership that each was declared with.
#include "class/ivar.h"
#include "object/create.h"
#include "trace/trace.h"

#include <objc/objc-internal.h>
#include <string.h>

static id *word_at(id object, size_t offset) { return (id *)((char *)object + offset); }

static objc_ivar_memory_management_t ownership_of(id object, Ivar ivar) {
    return _class_getIvarMemoryManagement(object_getClass(object), ivar);
}

id object_getIvar(id object, Ivar ivar) {
    if (!has_isa(object) || !ivar) return nil;
    bool weak = ownership_of(object, ivar) == objc_ivar_memoryWeak;
    id *place = word_at(object, (size_t)*ivar->offset);
    return weak ? objc_loadWeak(place) : *place;
}

static void set_ivar(id object, Ivar ivar, id value, objc_ivar_memory_management_t when_unknown) {
    if (!has_isa(object) || !ivar) return;
    objc_ivar_memory_management_t ownership = ownership_of(object, ivar);
    id *place = word_at(object, (size_t)*ivar->offset);
    switch (ownership == objc_ivar_memoryUnknown ? when_unknown : ownership) {
    case objc_ivar_memoryStrong: objc_storeStrong(place, value); break;
    case objc_ivar_memoryWeak: objc_storeWeak(place, value); break;
    default: *place = value;
    }
}

void object_setIvar(id object, Ivar ivar, id value) { set_ivar(object, ivar, value, objc_ivar_memoryUnretained); }

void object_setIvarWithStrongDefault(id object, Ivar ivar, id value) {
    set_ivar(object, ivar, value, objc_ivar_memoryStrong);
}

static Ivar ivar_named(id object, const char *name) {
    return has_isa(object) ? class_getInstanceVariable(object_getClass(object), name) : NULL;
}

Ivar object_getInstanceVariable(id object, const char *name, void **outValue) {
    Ivar ivar = ivar_named(object, name);
    if (outValue) *outValue = object_getIvar(object, ivar);
    return ivar;
}

Ivar object_setInstanceVariable(id object, const char *name, void *value) {
    Ivar ivar = ivar_named(object, name);
    object_setIvar(object, ivar, value);
    return ivar;
}

Ivar object_setInstanceVariableWithStrongDefault(id object, const char *name, void *value) {
    Ivar ivar = ivar_named(object, name);
    object_setIvarWithStrongDefault(object, ivar, value);
    return ivar;
}

// Copying: the bytes, and then the references that the bytes stand for

struct copying {
    id copy, original;
};

static void repair_strong(size_t offset, void *context) {
    const struct copying *copying = context;
    objc_retain(*word_at(copying->copy, offset));
}

static void repair_weak(size_t offset, void *context) {
    const struct copying *copying = context;
    objc_copyWeak(word_at(copying->copy, offset), word_at(copying->original, offset));
}

id object_copy(id object, size_t extraBytes) {
    if (!has_isa(object)) return object;
    Class cls = object_getClass(object);
    TRACE_STEP(OBJECT_COPY, .cls = cls, .caller = CALLER);
    struct copying copying = {create_unconstructed(cls, extraBytes), object};
    if (!copying.copy) return nil;

    // The copy may be asked for more extra bytes than the original has.
    size_t size = class_word_size(cls) + extraBytes, available = heap_size(object);
    if (available && available < size) size = available;
    if (size > sizeof(isa_t))
        memcpy(word_at(copying.copy, sizeof(isa_t)), word_at(object, sizeof(isa_t)), size - sizeof(isa_t));
    for (; cls; cls = class_super(cls)) {
        ivar_visit_owned_words(cls, objc_ivar_memoryStrong, repair_strong, &copying);
        ivar_visit_owned_words(cls, objc_ivar_memoryWeak, repair_weak, &copying);
    }
    return copying.copy;
}

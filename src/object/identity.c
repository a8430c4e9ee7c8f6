// What an object is: changing its class, and the shortcuts for asking, which send nothing while the class has default
// Core methods.
#include "abi/messenger.h"
#include "base/report.h"
#include "class/selector.h"
#include "class/tagged.h"
#include "dispatch/initialize.h"
#include "object/create.h"
#include "refcount/isa_update.h"

#include <objc/objc-internal.h>

static isa_t with_class(isa_t isa, Class cls) {
    uint32_t flags = class_flags(cls);
    // Zeroed memory becomes an object here.
    if (isa == 0 && !options.disable_nonpointer_isa && !class_is_meta(cls)) return create_isa(cls, flags);
    if (isa_is_raw(isa)) return (isa_t)cls;
    return (isa & ~(ISA_CLASS_MASK | ISA_HAS_CXX_DTOR)) | (isa_t)cls | (flags & CLASS_HAS_CXX_DTOR);
}

Class object_setClass(id object, Class cls) {
    if (!object) return Nil;
    if (!cls || is_tagged(object))
        fatal("object_setClass: %p, a %s, cannot be given %s", (void *)object, object_getClassName(object),
              cls ? "another class, because it is a tagged pointer" : "the class Nil");
    initialize(cls); // now, and not later under the lock of a weak reference
    isa_t isa = isa_load(object);
    while (!isa_try_replace(object, &isa, with_class(isa, cls))) continue;
    return isa_class(isa);
}

// Nil if the message must be sent.
static Class class_with_default_core(id object) {
    Class cls = object ? class_of(object) : Nil;
    return cls && class_has(cls, CLASS_DEFAULT_CORE) ? cls : Nil;
}

id objc_opt_self(id object) { return class_with_default_core(object) ? object : SEND(id, object, SELECTOR(self)); }

Class objc_opt_class(id object) {
    Class cls = class_with_default_core(object);
    if (!cls) return SEND(Class, object, SELECTOR(class));
    return class_is_meta(cls) ? (Class)object : cls;
}

BOOL objc_opt_isKindOfClass(id object, Class other) {
    Class cls = class_with_default_core(object);
    if (!cls) return SEND_WITH(BOOL, object, SELECTOR(isKindOfClass), Class, other);
    return class_inherits_from(cls, other);
}

BOOL objc_opt_respondsToSelector(id object, SEL selector) {
    Class cls = class_with_default_core(object);
    if (!cls) return SEND_WITH(BOOL, object, SELECTOR(respondsToSelector), SEL, selector);
    return class_respondsToSelector(cls, selector);
}

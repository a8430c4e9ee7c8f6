#include "class/realize.h"

#include "base/lock.h"
#include "base/memory.h"
#include "class/category.h"
#include "class/flags.h"
#include "class/ivar.h"
#include "class/method.h"
#include "class/property.h"
#include "class/protocol.h"
#include "class/registry.h"

enum { METACLASS_VERSION = 7 }; // what class_getVersion answers on a Mac

void realize_one_locked(Class cls, const struct class_ro *ro, Class meta_of) {
    struct class_info *info = memory_alloc_lines(sizeof *info);
    info->ro = *ro;
    info->cls = cls;
    info->instance_class = meta_of ? meta_of : cls;
    info->version = meta_of ? METACLASS_VERSION : 0;
    Class superclass = class_super(cls);
    if (superclass && !meta_of) ivar_slide_locked(&info->ro, class_ro(superclass)->instance_size);

    // Threads without the lock may now read the name, but wait for CLASS_REALIZED before they use the class.
    atomic_store_explicit(&cls->data, (uintptr_t)info + DATA_REALIZED, memory_order_release);
    class_link_locked(cls, superclass);
    registry_note_realized_locked(cls);

    info->overridden_by_compiler = method_attach_list_locked(cls, ro->methods);
    property_attach_list_locked(cls, ro->properties);
    protocol_attach_list_locked(cls, ro->protocols);
}

void realize_pair_locked(Class cls, Class meta) {
    if (class_super(cls)) realize_locked(class_super(cls));
    if (options.print_class_setup) report("CLASS: %s (%p) is set up for its first use", class_name(cls), (void *)cls);
    realize_one_locked(cls, class_ro(cls), Nil);
    realize_one_locked(meta, class_ro(meta), cls);
    category_attach_waiting_locked(cls);
    flags_update_locked(cls);
    flags_update_locked(meta);
}

Class realize_locked(Class cls) {
    // This asks the registry, and not the class's own bits, which a stray pointer or a copy of a class could also have.
    if (table_find(registry_realized_locked(), (uintptr_t)cls)) return cls;
    Class instance_class = registry_compiled_class_locked(cls);
    realize_pair_locked(instance_class, class_meta(instance_class));
    return cls;
}

Class realize_slow(Class cls) {
    HOLD(locks.runtime_lock);
    return realize_locked(cls);
}

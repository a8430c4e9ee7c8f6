// The root class's side of the bargain: it vouches that its methods only call the _objc_root functions, and the runtime
// may then skip them.
#include "base/lock.h"
#include "class/realize.h"
#include "dispatch/initialize.h"

#include <objc/objc-internal.h>
#include <russet/russet.h>

void russet_root_register(Class root) {
    if (!root || class_super(root)) fatal("russet_root_register: %s is not a root class", class_getName(root));
    lock_acquire(locks.runtime_lock);
    flags_trust_root_locked(realize_locked(root));
    lock_release(locks.runtime_lock);
    initialize(root);
}

uintptr_t _objc_rootHash(id object) { return (uintptr_t)object; }

// Zones mean nothing here, but callers expect one that is not NULL.
void *_objc_rootZone(id object) {
    (void)object;
    static char the_only_zone;
    return &the_only_zone;
}

#include "step.h"

#include "foundation.h"

#include "class/class.h"

#include <stdio.h>

// The ivar in which an offset lies, and the class that declares it. The last ivar may be an array of no fixed length.
static Ivar ivar_at(Class *cls, size_t offset) {
    for (Class each = *cls; each; each = class_super(each)) {
        const struct entry_list *ivars = class_ro(each)->ivars;
        for (size_t i = entry_count(ivars); i-- > 0;) {
            Ivar ivar = entry_at(ivars, i);
            if (!ivar->offset || !ivar->name || (size_t)*ivar->offset > offset) continue;
            if (ivar->size && offset >= (size_t)*ivar->offset + ivar->size) return NULL;
            *cls = each;
            return ivar;
        }
    }
    return NULL;
}

uintptr_t step_kind(const struct node *from, const struct arc *arc) {
    Class cls = from->cls;
    if (arc->is_association) return ((uintptr_t)cls * 0x9e3779b97f4a7c15U + arc->detail * 2) | 1;
    if (!cls) return node_is_variable(from) ? 2 : 4 + (uintptr_t)foundation_dispatch_class(from) * 2;
    if (runtime->block_is_heap_class(cls))
        return (uintptr_t)((const struct block *)from->start)->invoke * 2 + (arc->detail << 49);
    Ivar ivar = ivar_at(&cls, arc->detail);
    return (ivar ? (uintptr_t)ivar : (uintptr_t)cls) * 2;
}

void step_write(struct records *records, const struct node *from, const struct arc *arc) {
    Class cls = from->cls ?: foundation_dispatch_class(from);
    if (arc->is_association) {
        records_add(records, "association", &arc->detail, 1, cls ? class_name(cls) : "object");
    } else if (cls && !from->cls) {
        records_add(records, "dispatch", NULL, 0, class_name(cls));
    } else if (!cls) {
        records_add(records, node_is_variable(from) ? "variable" : "malloc", NULL, 0, NULL);
    } else if (runtime->block_is_heap_class(cls)) {
        records_add(records, "block", &(size_t){(size_t)((const struct block *)from->start)->invoke}, 1, NULL);
    } else {
        Ivar ivar = ivar_at(&cls, arc->detail);
        char name[1024];
        snprintf(name, sizeof name, "%s.%s%s", class_name(cls), ivar ? ivar->name : "(extra bytes)",
                 ivar && (!ivar->size || (ivar->type && ivar->type[0] == '[')) ? "[]" : "");
        records_add(records, "ivar", &(size_t){arc->strong}, 1, name);
    }
}

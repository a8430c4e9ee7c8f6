#include "class/ivar.h"

#include "base/lock.h"
#include "base/memory.h"
#include "class/image.h"
#include "class/realize.h"

#include <string.h>

enum { WORD = sizeof(void *), LARGEST_INSTANCE = INT32_MAX };

size_t ivar_alignment(Ivar ivar) { return ivar->alignment == UINT32_MAX ? WORD : (size_t)1 << ivar->alignment; }

// Clang makes an offset a constant when it can see the whole layout, as in a subclass of NSObject. Only
// class_setSuperclass can prove it wrong. Code has that offset built in, as on a Mac, but reflection gets the new one.
static void move_offset(Ivar ivar, size_t shift) {
    int32_t moved = *ivar->offset + (int32_t)shift;
    const struct image *image = image_containing_locked(ivar->offset);
    if (image && (uintptr_t)ivar->offset < image->writable) ivar->offset = memory_alloc(1, sizeof(int64_t));
    *ivar->offset = moved;
}

void ivar_slide_locked(struct class_ro *ro, uint32_t superclass_size) {
    lock_assert_held(locks.runtime_lock);
    if (ro->instance_start >= superclass_size) return;
    // All the ivars move by the same distance, which must keep the most strictly aligned of them aligned.
    size_t alignment = 1;
    for (size_t i = 0; i < entry_count(ro->ivars); i++) {
        Ivar ivar = entry_at(ro->ivars, i);
        if (ivar->offset && ivar_alignment(ivar) > alignment) alignment = ivar_alignment(ivar);
    }
    size_t shift = round_up(superclass_size - ro->instance_start, alignment);
    if (ro->instance_size + shift > LARGEST_INSTANCE) fatal("%s: its instances would be larger than 2 GiB", ro->name);

    if (options.print_ivar_setup)
        report("IVARS: those of %s move up by %zu bytes, as its superclass has grown", ro->name, shift);
    for (size_t i = 0; i < entry_count(ro->ivars); i++) {
        Ivar ivar = entry_at(ro->ivars, i);
        if (ivar->offset) move_offset(ivar, shift);
    }
    ro->instance_start += (uint32_t)shift;
    ro->instance_size += (uint32_t)shift;
}

// Ownership

// A layout is a string of bytes, each a number of words to skip and a number to take, starting at the class's
// first whole word.
void ivar_visit_owned_words(Class cls, objc_ivar_memory_management_t ownership, void (*visit)(size_t offset, void *),
                            void *context) {
    const struct class_ro *ro = class_ro(cls);
    if (!(ro->flags & (RO_ARC | RO_WEAK_WITHOUT_ARC))) return;
    const uint8_t *layout = ownership == objc_ivar_memoryWeak ? ro->weak_ivar_layout : ro->ivar_layout;
    for (size_t offset = round_up(ro->instance_start, WORD); layout && *layout; layout++) {
        offset += (size_t)(*layout >> 4) * WORD;
        for (int taken = *layout & 0xf; taken > 0; taken--, offset += WORD) visit(offset, context);
    }
}

struct search {
    size_t offset, size;
    bool found;
};

static void compare_offset(size_t offset, void *context) {
    struct search *search = context;
    search->found |= offset - search->offset < search->size;
}

bool ivar_owns_word_within(Class cls, objc_ivar_memory_management_t ownership, size_t offset, size_t size) {
    struct search search = {offset, size, false};
    ivar_visit_owned_words(cls, ownership, compare_offset, &search);
    return search.found;
}

static objc_ivar_memory_management_t ownership_at(Class cls, size_t offset) {
    while (cls && offset < class_ro(cls)->instance_start) cls = class_super(cls);
    if (!cls || offset >= class_ro(cls)->instance_size) return objc_ivar_memoryUnknown;
    if (ivar_owns_word_within(cls, objc_ivar_memoryStrong, offset, 1)) return objc_ivar_memoryStrong;
    if (ivar_owns_word_within(cls, objc_ivar_memoryWeak, offset, 1)) return objc_ivar_memoryWeak;
    return class_ro(cls)->flags & RO_ARC ? objc_ivar_memoryUnretained : objc_ivar_memoryUnknown;
}

objc_ivar_memory_management_t _class_getIvarMemoryManagement(Class cls, Ivar ivar) {
    if (!cls || !ivar) return objc_ivar_memoryUnknown;
    realize(cls);
    return ownership_at(cls, (size_t)*ivar->offset);
}

const uint8_t *class_getIvarLayout(Class cls) { return cls ? class_ro(cls)->ivar_layout : NULL; }

const uint8_t *class_getWeakIvarLayout(Class cls) { return cls ? class_ro(cls)->weak_ivar_layout : NULL; }

static void set_layout(Class cls, const uint8_t *layout, bool weak) {
    if (!cls) return;
    HOLD(locks.runtime_lock);
    struct class_info *info = class_info(realize_locked(cls));
    if (!info->under_construction) {
        report("class_set%sIvarLayout: ignored for %s; set a layout before objc_registerClassPair", weak ? "Weak" : "",
               class_name(cls));
        return;
    }
    const uint8_t *copy = class_own_locked(cls, memory_copy_string((const char *)layout));
    *(weak ? &info->ro.weak_ivar_layout : &info->ro.ivar_layout) = copy;
}

void class_setIvarLayout(Class cls, const uint8_t *layout) { set_layout(cls, layout, false); }

void class_setWeakIvarLayout(Class cls, const uint8_t *layout) { set_layout(cls, layout, true); }

// Finding and adding

static Ivar find_own(Class cls, const char *name) {
    const struct entry_list *ivars = class_ro(cls)->ivars;
    for (size_t i = 0; i < entry_count(ivars); i++) {
        Ivar ivar = entry_at(ivars, i);
        if (ivar->offset && ivar->name && strcmp(ivar->name, name) == 0) return ivar;
    }
    return NULL;
}

Ivar class_getInstanceVariable(Class cls, const char *name) {
    if (!cls || !name) return NULL;
    HOLD(locks.runtime_lock);
    Ivar ivar = NULL;
    for (cls = realize_locked(cls); cls && !ivar; cls = class_super(cls)) ivar = find_own(cls, name);
    return ivar;
}

Ivar class_getClassVariable(Class cls, const char *name) {
    return cls ? class_getInstanceVariable(class_meta(cls), name) : NULL;
}

Ivar *class_copyIvarList(Class cls, unsigned *outCount) {
    struct vector found = {0};
    HOLD(locks.runtime_lock);
    const struct entry_list *ivars = cls ? class_ro(realize_locked(cls))->ivars : NULL;
    for (size_t i = 0; i < entry_count(ivars); i++)
        if (((Ivar)entry_at(ivars, i))->offset) vector_push(&found, entry_at(ivars, i));
    return vector_move_out(&found, outCount);
}

BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t alignment, const char *types) {
    if (!cls || size > LARGEST_INSTANCE || alignment > 30) return NO;
    if (name && !*name) name = NULL;
    HOLD(locks.runtime_lock);
    struct class_info *info = class_info(realize_locked(cls));
    size_t offset = round_up(info->ro.instance_size, (size_t)1 << alignment);
    if (class_is_meta(cls) || !info->under_construction || offset + size > LARGEST_INSTANCE) return NO;
    if (name && find_own(cls, name)) return NO;

    int32_t *offset_variable = class_own_locked(cls, memory_alloc(1, sizeof(int64_t)));
    *offset_variable = (int32_t)offset;
    *(Ivar)entry_append(&info->ro.ivars, sizeof(struct objc_ivar)) =
        (struct objc_ivar){offset_variable, class_own_locked(cls, memory_copy_string(name)),
                           class_own_locked(cls, memory_copy_string(types ? types : "")), alignment, (uint32_t)size};
    info->ro.instance_size = (uint32_t)(offset + size);
    flags_update_locked(cls);
    return YES;
}

const char *ivar_getName(Ivar ivar) { return ivar ? ivar->name : NULL; }

const char *ivar_getTypeEncoding(Ivar ivar) { return ivar ? ivar->type : NULL; }

ptrdiff_t ivar_getOffset(Ivar ivar) { return ivar ? *ivar->offset : 0; }

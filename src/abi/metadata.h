// The records that clang emits for -fobjc-runtime=macosx. Their layout is not ours to change.
#pragma once

#include "abi/offsets.h"

#include <assert.h>
#include <objc/runtime.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Methods, ivars and properties come in lists with this header, followed by the entries.
struct entry_list {
    uint32_t entry_size;
    uint32_t count;
};

static inline uint32_t entry_count(const struct entry_list *list) { return list ? list->count : 0; }

static inline void *entry_at(const struct entry_list *list, size_t index) {
    return (char *)(list + 1) + index * list->entry_size;
}

// Room for one more entry in a list that the runtime made itself, starting from NULL. The list may move.
void *entry_append(struct entry_list **list, uint32_t entry_size);

struct compiled_method {
    const char *name; // not yet a selector
    const char *types;
    IMP imp;
};

struct objc_ivar {
    int32_t *offset; // NULL for unnamed bit-fields; 8 bytes wide on x86-64, of which the low 4 count
    const char *name;
    const char *type;
    uint32_t alignment; // log2; all ones for a word
    uint32_t size;
};

struct objc_property {
    const char *name;
    const char *attributes;
};

struct protocol_list {
    uintptr_t count;
    struct protocol *protocols[]; // each image's own copies: see protocol.h
};

// The order of a protocol's method lists, and of its extended types.
enum { REQUIRED_INSTANCE, REQUIRED_CLASS, OPTIONAL_INSTANCE, OPTIONAL_CLASS, PROTOCOL_METHOD_KINDS };

struct protocol {
    Class isa;
    const char *name;
    struct protocol_list *adopted;
    struct entry_list *methods[PROTOCOL_METHOD_KINDS];
    struct entry_list *instance_properties;
    uint32_t size;
    uint32_t flags;
    const char **extended_types;
    const char *demangled_name;
    struct entry_list *class_properties;
};

struct objc_category {
    const char *name;
    Class cls; // Nil when the class is weak-linked and missing
    struct entry_list *instance_methods;
    struct entry_list *class_methods;
    struct protocol_list *protocols;
    struct entry_list *instance_properties;
    struct entry_list *class_properties;
};

enum {
    RO_META = 1 << 0,
    RO_ROOT = 1 << 1,
    RO_ARC = 1 << 7,
    RO_WEAK_WITHOUT_ARC = 1 << 9,
    RO_FORBIDS_ASSOCIATIONS = 1 << 10,
};

// What the compiler knows of a class: objc4's class_ro_t.
struct class_ro {
    uint32_t flags;
    uint32_t instance_start; // where the class's own ivars begin
    uint32_t instance_size;  // where they end, not rounded
    const uint8_t *ivar_layout;
    const char *name;
    struct entry_list *methods;
    struct protocol_list *protocols;
    struct entry_list *ivars;
    const uint8_t *weak_ivar_layout;
    struct entry_list *properties;
};

struct cache_slot {
    _Atomic(SEL) selector;
    _Atomic(IMP) imp;
};

// The compiler leaves two words for the cache, and sets them to _objc_empty_cache and zero. So everything that the hot
// paths read fits in these 40 bytes, and zero flags mean "take the slow way".
struct objc_class {
    _Atomic(Class) isa;
    _Atomic(Class) superclass;
    struct cache_slot *_Atomic cache;
    _Atomic uint32_t cache_mask; // in bytes
    _Atomic uint32_t flags;      // class/flags.h
    _Atomic uintptr_t data;      // class/class.h
};

static_assert(sizeof(struct objc_class) == 40, "clang emits five words");
static_assert(offsetof(struct objc_class, superclass) == CLASS_SUPERCLASS, "send_*.S reads this");
static_assert(offsetof(struct objc_class, cache) == CLASS_CACHE, "send_*.S reads this");
static_assert(offsetof(struct objc_class, cache_mask) == CLASS_CACHE_MASK, "send_*.S reads this");
static_assert(offsetof(struct cache_slot, selector) == SLOT_SELECTOR, "send_*.S reads this");
static_assert(offsetof(struct cache_slot, imp) == SLOT_IMP, "send_*.S reads this");
static_assert(sizeof(struct cache_slot) == SLOT_SIZE, "send_*.S steps by this");

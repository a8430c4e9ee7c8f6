// Protocols. Every image that mentions one has its own copy; the first of each name stands for them all.
#pragma once

#include "class/class.h"

enum { PROTOCOL_UNDER_CONSTRUCTION = 1 << 29 }; // in `flags`, which the compiler leaves zero

void protocol_start_up_locked(void);

// Makes a protocol an object, and enters it under its name unless that is taken. Returns the one that has the name.
struct protocol *protocol_register_locked(struct protocol *protocol);

void protocol_attach_list_locked(Class cls, const struct protocol_list *list);

static inline size_t protocol_method_kind(bool required, bool instance) {
    return (required ? REQUIRED_INSTANCE : OPTIONAL_INSTANCE) + !instance;
}

extern struct objc_class protocol_class __asm__("OBJC_CLASS_$_Protocol") __attribute__((visibility("default")));

// Selectors. A SEL is the address of the one registered copy of its name.
//
// Those copies are aligned to a cache slot and laid end to end, so a SEL's low bits are already a good slot offset.
#pragma once

#include "base/hints.h"

#include <objc/objc.h>
#include <stdint.h>

// The selectors that the runtime itself sends or looks for. flags.c relies on their order as far as .cxx_destruct:
// the AWZ group, the RR group, the Core group, and then the others that bear on a class's flags.
// clang-format off
#define KNOWN_SELECTORS(X) \
    X(alloc, "alloc") X(allocWithZone, "allocWithZone:") \
    X(retain, "retain") X(release, "release") X(autorelease, "autorelease") X(retainCount, "retainCount") \
        X(tryRetain, "_tryRetain") X(isDeallocating, "_isDeallocating") \
        X(allowsWeakReference, "allowsWeakReference") X(retainWeakReference, "retainWeakReference") \
    X(new, "new") X(self, "self") X(class, "class") X(isKindOfClass, "isKindOfClass:") \
        X(respondsToSelector, "respondsToSelector:") \
    X(init, "init") X(dealloc, "dealloc") X(cxx_construct, ".cxx_construct") X(cxx_destruct, ".cxx_destruct") \
    X(ARCCompliantRetainRelease, "_ARCCompliantRetainRelease") X(usesRuntimeRR, "_usesRuntimeRR") \
    X(TrivialAllocInit, "_TrivialAllocInit") \
    X(initialize, "initialize") X(initiateDealloc, "_objc_initiateDealloc") \
    X(resolveInstanceMethod, "resolveInstanceMethod:") X(resolveClassMethod, "resolveClassMethod:") \
    X(forwardingTargetForSelector, "forwardingTargetForSelector:") \
    X(doesNotRecognizeSelector, "doesNotRecognizeSelector:") \
    X(copy, "copy") X(copyWithZone, "copyWithZone:") X(mutableCopyWithZone, "mutableCopyWithZone:") \
    X(setWeaklyReferenced, "_setWeaklyReferenced") X(noteAssociatedObjects, "_noteAssociatedObjects") \
    X(load, "load")
// clang-format on

enum known_selector {
#define X(word, name) KNOWN_##word,
    KNOWN_SELECTORS(X)
#undef X
        KNOWN_SELECTOR_COUNT
};

enum { KNOWN_SELECTOR_SIZE = 32 };
extern HIDDEN const char known_selectors[KNOWN_SELECTOR_COUNT][KNOWN_SELECTOR_SIZE];

// SELECTOR(alloc) is a constant: @selector(alloc).
#define SELECTOR(word) ((SEL)known_selectors[KNOWN_##word])

// The selector's place in the list, or a number past its end.
static inline size_t selector_known_index(SEL selector) {
    return ((uintptr_t)selector - (uintptr_t)known_selectors) / KNOWN_SELECTOR_SIZE;
}

void selector_start_up(void);

// Replaces each name by its selector.
void selector_register_all(void **names, size_t count);

// What a block owns, read from the layout that clang records for Objective-C. Blocks compiled as plain C have none.
//
// A layout is a string of runs, ended by a zero byte: a kind in the upper four bits, and the length less one in the
// lower four. One below 0x1000 is no address, but three lengths in hexadecimal digits: strong, __block and weak words.
#include "language/block.h"

#include <Block.h>

enum run_kind { RUN_BYTES = 1, RUN_STRONG = 3, RUN_VARIABLES = 4 }; // the other kinds are words that own nothing
enum { INLINE_LAYOUT_LIMIT = 0x1000 };

struct walk {
    void (*visit)(void *const *slot, bool in_variable, void *context);
    void *context;
};

// Calls `found` for each word of one kind among the bytes that a layout describes.
static void each_word(const uint8_t *layout, const char *bytes, enum run_kind wanted,
                      void (*found)(void *const *slot, const struct walk *), const struct walk *walk) {
    uintptr_t digits = (uintptr_t)layout;
    if (digits < INLINE_LAYOUT_LIMIT) {
        size_t strong = digits >> 8, variables = (digits >> 4) & 0xf;
        size_t first = wanted == RUN_STRONG ? 0 : strong, end = wanted == RUN_STRONG ? strong : strong + variables;
        for (size_t i = first; i < end; i++) found((void *const *)bytes + i, walk);
        return;
    }
    for (; *layout; layout++) {
        unsigned kind = *layout >> 4;
        size_t length = (*layout & 0xfU) + 1;
        for (size_t i = 0; kind == wanted && i < length; i++) found((void *const *)bytes + i, walk);
        bytes += kind == RUN_BYTES ? length : length * sizeof(void *);
    }
}

static void found_captured(void *const *slot, const struct walk *walk) { walk->visit(slot, false, walk->context); }
static void found_in_variable(void *const *slot, const struct walk *walk) { walk->visit(slot, true, walk->context); }

static void found_variable(void *const *slot, const struct walk *walk) {
    const struct byref *box = ((const struct byref *)*slot)->forwarding;
    if (!(box->flags & BYREF_HAS_HELPERS)) return; // nothing would release what it holds
    void *const *rest = (void *const *)(box + 1);
    enum byref_kind kind = box->flags >> BYREF_KIND_SHIFT;
    if (kind == BYREF_STRONG) found_in_variable(rest, walk);
    if (kind == BYREF_WITH_LAYOUT) each_word(rest[0], (const char *)(rest + 1), RUN_STRONG, found_in_variable, walk);
}

bool block_is_heap_class(Class cls) { return cls == (Class)_NSConcreteMallocBlock; }

void block_visit_strong(const struct block *block, void (*visit)(void *const *slot, bool in_variable, void *context),
                        void *context) {
    if (!(block_state(block) & BLOCK_HAS_LAYOUT)) return;
    const struct walk walk = {visit, context};
    each_word(block_types(block)->layout, (const char *)block->captures, RUN_STRONG, found_captured, &walk);
    each_word(block_types(block)->layout, (const char *)block->captures, RUN_VARIABLES, found_variable, &walk);
}

// The flag word of a class: everything that a hot path may want to know, in one load.
//
// The word is derived, in one place, from the class's methods and its superclass's word. It starts at zero, and zero
// means "slow and correct": every class counts as custom until its +initialize has finished, which is how a shortcut
// comes to send the message that initializes it.
#pragma once

#include "class/class.h"

enum {
    CLASS_INITIALIZED = 1 << 0,
    CLASS_HAS_CXX_CTOR = 1 << 1,
    CLASS_HAS_CXX_DTOR = 1 << 2,
    CLASS_FORBIDS_ASSOCIATIONS = 1 << 3,
    CLASS_CUSTOM_DEALLOC_INITIATION = 1 << 4,

    // objc4's flags, which choose the route on either tier. Each says that no method of a group is overridden.
    CLASS_DEFAULT_AWZ = 1 << 5,  // alloc, allocWithZone:
    CLASS_DEFAULT_RR = 1 << 6,   // retain, release and their kin
    CLASS_DEFAULT_CORE = 1 << 7, // new, self, class, isKindOfClass:, respondsToSelector:

    // Permissions for the tuned paths. The general tier keeps them all clear.
    CLASS_TUNED_AWZ = 1 << 8,           // a metaclass with default AWZ
    CLASS_TUNED_CREATE = 1 << 9,        // instances fit a page, have a non-pointer isa, and need no constructor
    CLASS_TUNED_INIT = 1 << 10,         // -init does nothing
    CLASS_TUNED_RR = 1 << 11,           // default RR
    CLASS_TUNED_DEALLOC = 1 << 12,      // -dealloc would only dispose of the object
    CLASS_TUNED_DISPOSE = 1 << 13,      // no tool needs to hear of an instance's death
    CLASS_TUNED_SILENT_DEATH = 1 << 14, // both TUNED_RR and TUNED_DEALLOC, in a bit of its own for release to test

    CLASS_REALIZED = 1 << 15, // set last, so the rest of the word is there too

    // The upper half caches the word-rounded instance size, or 0 if that does not fit.
    CLASS_SIZE_SHIFT = 16,
};

static_assert(CLASS_HAS_CXX_DTOR == ISA_HAS_CXX_DTOR, "creation copies this bit into the isa");

// Acquire: whoever sees that a class is initialized sees what its +initialize did.
static inline uint32_t class_flags(Class cls) { return atomic_load_explicit(&cls->flags, memory_order_acquire); }

static inline bool class_has(Class cls, uint32_t flags) { return (class_flags(cls) & flags) == flags; }

static inline size_t flags_word_size(uint32_t flags) { return flags >> CLASS_SIZE_SHIFT; }

// Which of the three groups a selector is in, as a CLASS_DEFAULT_* bit; otherwise 0.
uint32_t flags_group_of(SEL selector);

// The groups in which the compiled methods of a root, or of its metaclass, do only what the runtime would do.
uint32_t flags_trusted_groups_locked(Class cls);

// The groups that a list of methods for this class vouches for, by holding a root's marker method.
uint32_t flags_groups_marked_in(Class cls, const struct entry_list *methods);

// Whether a method of this name can make a difference to the flags.
bool flags_depend_on(SEL selector);

// The superclass's flags must be up to date.
void flags_update_locked(Class cls);

// Vouches for a root class: its compiled methods are the default ones, and may be skipped.
void flags_trust_root_locked(Class root);

// The environment variables. They are read once, at start-up, and ignored in setuid programs.
// Those that name a file for one of the tools are read in inspect/.
#pragma once

#include "base/hints.h"

#include <stdbool.h>

enum option_level { OPTION_OFF, OPTION_ON, OPTION_FATAL };

// clang-format off
#define SWITCHES(X) \
    X(help, "OBJC_HELP", OFF, "list these variables") \
    X(print_options, "OBJC_PRINT_OPTIONS", OFF, "list the variables that are set") \
    X(print_images, "OBJC_PRINT_IMAGES", OFF, "log each image as it is mapped") \
    X(print_load_methods, "OBJC_PRINT_LOAD_METHODS", OFF, "log each +load") \
    X(print_initialize_methods, "OBJC_PRINT_INITIALIZE_METHODS", OFF, "log each +initialize") \
    X(print_resolved_methods, "OBJC_PRINT_RESOLVED_METHODS", OFF, "log the methods that resolvers add") \
    X(print_class_setup, "OBJC_PRINT_CLASS_SETUP", OFF, "log classes as they are realized, and categories") \
    X(print_ivar_setup, "OBJC_PRINT_IVAR_SETUP", OFF, "log ivars that slide") \
    X(print_replaced_methods, "OBJC_PRINT_REPLACED_METHODS", OFF, "log the methods that categories hide") \
    X(print_exceptions, "OBJC_PRINT_EXCEPTIONS", OFF, "log throws and catches") \
    X(print_exception_throw, "OBJC_PRINT_EXCEPTION_THROW", OFF, "log a backtrace at each throw") \
    X(print_pool_highwater, "OBJC_PRINT_POOL_HIGHWATER", OFF, "log when a thread's pools hold more than ever") \
    X(print_custom_rr, "OBJC_PRINT_CUSTOM_RR", OFF, "log classes with their own retain or release") \
    X(print_custom_awz, "OBJC_PRINT_CUSTOM_AWZ", OFF, "log classes with their own +alloc or +allocWithZone:") \
    X(print_custom_core, "OBJC_PRINT_CUSTOM_CORE", OFF, "log classes with their own +new, -class and the like") \
    X(debug_missing_pools, "OBJC_DEBUG_MISSING_POOLS", OFF, "report, and leak, what is autoreleased with no pool") \
    X(debug_pool_allocation, "OBJC_DEBUG_POOL_ALLOCATION", OFF, "stop when pools are popped out of order") \
    X(debug_nil_sync, "OBJC_DEBUG_NIL_SYNC", OFF, "report @synchronized(nil)") \
    X(debug_sync_errors, "OBJC_DEBUG_SYNC_ERRORS", OFF, "report leaving a @synchronized that was not entered") \
    X(debug_dont_crash, "OBJC_DEBUG_DONT_CRASH", OFF, "on a fatal error, exit with status 1 and do not abort") \
    X(debug_weak_errors, "OBJC_DEBUG_WEAK_ERRORS", ON, "report weak variables changed behind the runtime's back") \
    X(debug_duplicate_classes, "OBJC_DEBUG_DUPLICATE_CLASSES", ON, "report two classes of one name") \
    X(zombies, "NSZombieEnabled", OFF, "keep dead objects, and report any use of one") \
    X(disable_nonpointer_isa, "OBJC_DISABLE_NONPOINTER_ISA", OFF, "give every object a plain class pointer") \
    X(disable_tagged_pointers, "OBJC_DISABLE_TAGGED_POINTERS", OFF, "refuse tagged pointer classes") \
    X(disable_tag_obfuscation, "OBJC_DISABLE_TAG_OBFUSCATION", OFF, "leave tagged pointers unscrambled") \
    X(disable_initialize_fork_safety, "OBJC_DISABLE_INITIALIZE_FORK_SAFETY", OFF, "allow +initialize after fork") \
    X(disable_coalescing, "OBJC_DISABLE_AUTORELEASE_COALESCING", OFF, "give each autorelease a pool entry") \
    X(disable_coalescing_lru, "OBJC_DISABLE_AUTORELEASE_COALESCING_LRU", OFF, "coalesce with the top entry only")
// clang-format on

struct options {
#define X(field, name, initial, help) enum option_level field;
    SWITCHES(X)
#undef X
    long debug_pool_depth; // OBJC_DEBUG_POOL_DEPTH; 0 when unset
    bool watch_pools;      // one of the options that look at every pool or every entry
    bool general_tier;     // RUSSET_TIER=general
    bool malloc_heap;      // RUSSET_HEAP=malloc, or a memory checker is present
    bool debug_heap;       // RUSSET_HEAP=debug
    bool indirect_heap;    // either of those two
    bool atomic_counts;    // RUSSET_COUNTS=atomic
    bool thread_sanitizer; // ThreadSanitizer is in the process
};

extern HIDDEN struct options options;

void options_read(void);

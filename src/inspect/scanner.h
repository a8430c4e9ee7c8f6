// What the runtime and the leak scanner know of each other. The scanner is the library that `russet leaks` preloads,
// built from tools/leaks, so that no other program carries it.
//
// It also reads classes, blocks and pools through the runtime's headers, and a program may hold a static runtime of
// another release. So a change to those layouts or to this file needs a new number in SCANNER_SYMBOL.
#pragma once

#include "class/ivar.h"
#include "inspect/ledger.h"
#include "language/block.h"
#include "object/association.h"
#include "refcount/pool.h"

#define SCANNER_SYMBOL "russet_leaks_attach_2"

// The runtime's hidden functions, under their own names, and a few made for the purpose.
struct runtime_services {
    bool (*lock_try_acquire_all)(int seconds);
    void (*lock_release_all)(void);

    void (*census_walk)(void (*visit)(id object, Class cls, size_t size, void *context), void *context);
    __typeof__(association_visit_all) *association_visit_all;
    __typeof__(ledger_find) *ledger_find;
    __typeof__(ledger_begin_era) *ledger_begin_era;
    bool (*weak_is_variable)(id *slot, id object);
    __typeof__(block_is_heap_class) *block_is_heap_class;
    __typeof__(block_visit_strong) *block_visit_strong;
    __typeof__(ivar_visit_owned_words) *ivar_visit_owned_words;
    __typeof__(property_copyAttributeValue) *property_copyAttributeValue;
    __typeof__(class_getInstanceVariable) *class_getInstanceVariable;

    bool (*is_in_heap_page)(const void *object);
    bool (*is_class)(const void *address);
    size_t (*retain_count)(id object, Class cls); // 0 if the class counts for itself
    const struct pool_stack *(*pool_of_this_thread)(void);
};

// The scanner's entry. It writes its records to the file as the program ends; with an empty path, it searches only when
// XCTest asks. Returns NULL, or else why this program cannot be searched.
typedef const char *scanner_attach_function(const struct runtime_services *services, const char *records_path);

// The runtime's side. If the process cannot be searched, this ends it, or with an empty path returns false.
bool scanner_start(const char *records_path);

#include "inspect/scanner.h"

#include "base/lock.h"
#include "class/registry.h"
#include "heap/segment.h"
#include "inspect/census.h"
#include "inspect/records.h"
#include "refcount/retain.h"
#include "refcount/weak.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

static bool is_in_heap_page(const void *object) { return segment_contains(object); }

static bool is_class(const void *address) {
    HOLD(locks.runtime_lock);
    return address && table_find(registry_realized_locked(), (uintptr_t)address);
}

static size_t retain_count(id object, Class cls) { return class_has(cls, CLASS_DEFAULT_RR) ? count_get(object) : 0; }

static const struct pool_stack *pool_of_this_thread(void) { return &pool; }

static const struct runtime_services services = {
    .lock_try_acquire_all = lock_try_acquire_all,
    .lock_release_all = lock_release_all,
    .census_walk = census_walk,
    .association_visit_all = association_visit_all,
    .ledger_find = ledger_find,
    .ledger_begin_era = ledger_begin_era,
    .weak_is_variable = weak_is_variable,
    .block_is_heap_class = block_is_heap_class,
    .block_visit_strong = block_visit_strong,
    .ivar_visit_owned_words = ivar_visit_owned_words,
    .property_copyAttributeValue = property_copyAttributeValue,
    .class_getInstanceVariable = class_getInstanceVariable,
    .is_in_heap_page = is_in_heap_page,
    .is_class = is_class,
    .retain_count = retain_count,
    .pool_of_this_thread = pool_of_this_thread,
};

bool scanner_start(const char *records_path) {
    scanner_attach_function *attach = (scanner_attach_function *)dlsym(RTLD_DEFAULT, SCANNER_SYMBOL);
    const char *trouble =
        attach ? attach(&services, records_path)
               : "it is statically linked, so its malloc blocks cannot be listed; link it without -static";
    if (trouble && *records_path) {
        struct records records;
        records_open(&records, records_path);
        records_add(&records, "gave-up", NULL, 0, trouble);
        records_close(&records);
        _exit(EXIT_FAILURE); // before the program has done any work
    }
    return !trouble;
}

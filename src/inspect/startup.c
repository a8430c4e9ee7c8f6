// Turns on what the environment asks for. With nothing asked for, this layer is never heard from again.
#include "loader/startup.h"
#include "base/memory.h"
#include "base/options.h"
#include "inspect/asan.h"
#include "inspect/census.h"
#include "inspect/ledger.h"
#include "inspect/scanner.h"

#include <pthread.h>
#include <stdlib.h>

// The command names a file for this process alone, so programs that it starts must not see the name.
static const char *take_variable(const char *name) {
    const char *value = memory_copy_string(secure_getenv(name));
    if (value) unsetenv(name);
    return value;
}

static const char *_Atomic unclaimed_leak_records;
static atomic_bool searches_for_leaks;

static void read_leak_variable(void) {
    const char *path = take_variable("RUSSET_LEAK_RECORDS");
    searches_for_leaks = path != NULL;
    unclaimed_leak_records = path;
}

void startup_attach_scanner(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_leak_variable);
    const char *path = atomic_exchange(&unclaimed_leak_records, NULL);
    if (path && !scanner_start(path)) searches_for_leaks = false;
}

void startup_inspect(void) {
    asan_start_up();
    if (options.zombies) ledger_open(true);
    const char *path = take_variable("RUSSET_CENSUS_RECORDS");
    if (path) census_report_to(path);
    if (searches_for_leaks) ledger_open(true);
}

// Turns on what the environment asks for. With nothing asked for, this layer is never heard from again.
#include "loader/startup.h"
#include "base/memory.h"
#include "base/options.h"
#include "inspect/asan.h"
#include "inspect/census.h"
#include "inspect/ledger.h"
#include "inspect/scanner.h"

#include <stdlib.h>

// The command names a file for this process alone, so programs that it starts must not see the name.
static const char *take_variable(const char *name) {
    const char *value = memory_copy_string(secure_getenv(name));
    if (value) unsetenv(name);
    return value;
}

void startup_inspect(void) {
    asan_start_up();
    if (options.zombies) ledger_open(true);
    const char *path = take_variable("RUSSET_CENSUS_RECORDS");
    if (path) census_report_to(path);
    path = take_variable("RUSSET_LEAK_RECORDS");
    if (path) scanner_start(path);
}

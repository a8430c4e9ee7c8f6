// Xcode projects and plain folders. Reading and building them is the job of russet-project, in tools/project.
#pragma once

#include "common/words.h"

enum { STATUS_CANNOT_BUILD = 2 };

#define PROJECT_OPTIONS                                                                                                \
    "  --project NAME     the project, where there are several\n"                                                      \
    "  --target NAME      the target, where there are several\n"                                                       \
    "  --configuration NAME  in place of Debug\n"                                                                      \
    "  --exclude FILE     do not compile this file, folder or pattern; may be repeated\n"                              \
    "  --with CHECKOUT    build a missing framework from this checkout; may be repeated\n"                             \
    "  --build-dir FOLDER  build there, not under ~/.cache/russet\n"                                                   \
    "  -j JOBS            how many compilers run at once\n"                                                            \
    "KEY=VALUE overrides a build setting. Flags such as -fsanitize=address or -lz go to clang.\n"

struct project {
    const char *product;   // A bundle, a library or a program.
    const char *runner;    // For a bundle of tests, the program that runs it,
    const char *folder;    // and the folder to do so in.
    struct words excluded; // The files that --exclude took out.
};

// `action` is test, build or run, and says what kind of target to look for. If it cannot be built, the command ends.
struct project project_build(const char *action, const struct words *arguments);

// Whether these arguments of `run` or a tool mean a project, and not source files or a program.
bool project_is_meant(const struct words *arguments);

// The step that `run` and the tools share: from a command line to a program that is ready to start.
#pragma once

#include "common/process.h"

// `arguments` is what remains once the subcommand has taken its own options:
//
//     [--no-arc] [--foundation NAME] [CLANG-FLAGS] FILE... [-- ARGS]     or     PROGRAM [-- ARGS]
//
// or an Xcode project, with the options of `russet build`.
// Sources are built, with debug information, into the scratch folder. If that fails, the command ends. In the result,
// `command.items[0]` is the executable's path. Add to its `environment`, and give it to process_run or process_exec.
struct process program_prepare(struct words arguments);

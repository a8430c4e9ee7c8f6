// `russet build`.
#include "common/command.h"
#include "project.h"

#include <stdio.h>

static int build(struct words arguments) {
    puts(project_build("build", &arguments).product);
    return 0;
}

const struct command command_build = {
    .name = "build",
    .usage = "[OPTIONS] [PATH | FOLDER...] [KEY=VALUE...]",
    .summary = "Build the library or tool of an Xcode project, and print its path",
    .options = "  -o FOLDER          copy the products there\n" PROJECT_OPTIONS,
    .run = build,
};

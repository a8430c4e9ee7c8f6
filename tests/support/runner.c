// main() for test programs. With no argument it runs every case, each in a child process, so that a crash is blamed on
// its case and no case sees the classes that another has used. `PROGRAM CASE` runs one case in this process.
#include "check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static struct check_case *cases;
static struct check_case **cases_end = &cases;

void check_register(struct check_case *entry) {
    *cases_end = entry;
    cases_end = &entry->next;
}

// The runtime reads its variables once, so a case that sets any needs a fresh start of the program.
static void restart_with_environment(const char *program, const struct check_case *entry) {
    for (const char *const *setting = entry->environment; *setting; setting++) putenv((char *)*setting);
    setenv("RUSSET_TEST_RESTARTED", entry->name, 1);
    execl("/bin/sh", "sh", "-c", "exec $RUSSET_TEST_RUNNER \"$@\"", "sh", program, entry->name, (char *)NULL);
    FAIL("cannot run /bin/sh");
}

static void run_here(const char *program, const struct check_case *entry) {
    if (entry->environment[0] && !getenv("RUSSET_TEST_RESTARTED")) restart_with_environment(program, entry);
    entry->run();
}

static bool passes_in_child(const char *program, const struct check_case *entry) {
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        run_here(program, entry);
        exit(EXIT_SUCCESS);
    }
    int status = 0;
    CHECK(child > 0 && waitpid(child, &status, 0) == child);
    if (WIFSIGNALED(status)) {
        printf("FAILED  %s (%s)\n", entry->name, strsignal(WTERMSIG(status)));
        return false;
    }
    bool skipped = WEXITSTATUS(status) == CHECK_SKIPPED;
    printf("%-7s %s\n", status == 0 ? "ok" : skipped ? "skipped" : "FAILED", entry->name);
    return status == 0 || skipped;
}

int main(int argc, char **argv) {
    if (!cases) FAIL("%s defines no case", argv[0]);
    if (argc > 1) {
        const struct check_case *entry = cases;
        while (entry && strcmp(entry->name, argv[1]) != 0) entry = entry->next;
        if (!entry) FAIL("%s has no case named %s", argv[0], argv[1]);
        run_here(argv[0], entry);
        return EXIT_SUCCESS;
    }
    bool passed = true;
    for (const struct check_case *entry = cases; entry; entry = entry->next) passed &= passes_in_child(argv[0], entry);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

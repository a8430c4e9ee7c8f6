// Does what its first argument says, to show what `russet run` passes on.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void leave(int number) { _exit(100 + number); }

int main(int argc, char **argv) {
    const char *action = argc > 1 ? argv[1] : "";
    if (strcmp(action, "echo") == 0) {
        for (int i = 2; i < argc; i++) printf("[%s]", argv[i]);
        for (int byte; (byte = getchar()) != EOF;) putchar(byte);
        fputs("on stderr", stderr);
        return 42;
    }
    if (strcmp(action, "abort") == 0) abort();
    if (strcmp(action, "wait") == 0) {
        signal(SIGUSR1, leave);
        printf("%d\n", (int)getpid());
        fflush(stdout);
        pause();
    }
    puts(strrchr(argv[0], '/') + 1);
    return 0;
}

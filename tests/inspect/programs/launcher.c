// Built for the host, this runs the emulated program $TARGET in its place, so that the command can start one.
#include <elf.h>
#include <stdlib.h>
#include <unistd.h>

// The command refuses a program that has no note of Russet's.
__attribute__((used, section(".note.russet"), aligned(4))) static const struct {
    Elf64_Nhdr header;
    char name[8];
} note = {{.n_namesz = sizeof "Russet"}, "Russet"};

int main(int argc, char **argv) {
    const char *scene = argc > 1 ? argv[1] : NULL;
    execl("/bin/sh", "sh", "-c", "exec $RUSSET_TEST_RUNNER \"$TARGET\" \"$@\"", "sh", scene, (char *)NULL);
    return EXIT_FAILURE;
}

// On a Mac, /tmp, /var and /etc are links into /private, and tests name either. In a test's process these stand in
// front of the C library's functions, and turn /private/tmp into /tmp. Programs that a test starts do not have them.
#include <dlfcn.h>
#include <string.h>

static const char *on_linux(const char *path) {
    static const char prefix[] = "/private";
    if (!path || strncmp(path, prefix, sizeof prefix - 1) != 0) return path;
    const char *rest = path + sizeof prefix - 1;
    int is_linked = strncmp(rest, "/tmp", 4) == 0 || strncmp(rest, "/var", 4) == 0 || strncmp(rest, "/etc", 4) == 0;
    return is_linked && (rest[4] == '/' || !rest[4]) ? rest : path;
}

// The label gives each its symbol, so that its prototype need not be the header's to the letter.
#define STAND_IN(result, name, parameters, arguments)                                                                  \
    __attribute__((weak, visibility("default"))) result in_front_of_##name parameters __asm__(#name);                  \
    result in_front_of_##name parameters {                                                                             \
        static void *_Atomic next;                                                                                     \
        if (!next) next = dlsym(RTLD_NEXT, #name);                                                                     \
        return ((result(*) parameters)(void *)next)arguments;                                                          \
    }

// A function of a path and at most two more words. Both processors pass those in registers, even the variadic one of
// open, so handing on a word that the caller never gave does no harm.
#define OF_PATH(name) STAND_IN(long, name, (const char *path, long second, long third), (on_linux(path), second, third))
#define OF_TWO_PATHS(name) STAND_IN(int, name, (const char *from, const char *to), (on_linux(from), on_linux(to)))

// clang-format off
OF_PATH(open) OF_PATH(open64) OF_PATH(creat) OF_PATH(creat64) OF_PATH(fopen) OF_PATH(fopen64) OF_PATH(opendir)
OF_PATH(stat) OF_PATH(stat64) OF_PATH(lstat) OF_PATH(lstat64) OF_PATH(statvfs) OF_PATH(statvfs64) OF_PATH(access)
OF_PATH(mkdir) OF_PATH(mkfifo) OF_PATH(rmdir) OF_PATH(unlink) OF_PATH(remove) OF_PATH(chdir) OF_PATH(chmod)
OF_PATH(chown) OF_PATH(truncate) OF_PATH(truncate64) OF_PATH(utime) OF_PATH(utimes) OF_PATH(readlink) OF_PATH(realpath)
OF_PATH(mkstemp) OF_PATH(mkstemp64)
OF_TWO_PATHS(rename) OF_TWO_PATHS(link) OF_TWO_PATHS(symlink)
    // clang-format on

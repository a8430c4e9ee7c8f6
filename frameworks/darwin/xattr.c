// A Mac's forms of the calls for extended attributes, which <sys/xattr.h> describes.
#include <darwin/linkage.h>

#include <errno.h>
#include <linux/limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/xattr.h>

#define PREFIX "user."
enum { PREFIX_LENGTH = sizeof PREFIX - 1, NOFOLLOW = 0x100 };

typedef char full_name[XATTR_NAME_MAX + 1];

// False, with errno set, if the call cannot be made.
static bool prepare(full_name full, const char *name, uint32_t position) {
    if (!name || position) return errno = EINVAL, false;
    if (snprintf(full, sizeof(full_name), PREFIX "%s", name) > XATTR_NAME_MAX) return errno = ENAMETOOLONG, false;
    return true;
}

// With no buffer, a Mac ignores the size and tells how much is needed.
_DARWIN_EXPORT ssize_t _darwin_getxattr(const char *path, const char *name, void *value, size_t size, uint32_t position,
                                        int options) {
    full_name full;
    if (!prepare(full, name, position)) return -1;
    return (options & NOFOLLOW ? lgetxattr : getxattr)(path, full, value, value ? size : 0);
}

_DARWIN_EXPORT ssize_t _darwin_fgetxattr(int file, const char *name, void *value, size_t size, uint32_t position,
                                         int options) {
    full_name full;
    if (options & NOFOLLOW) return errno = EINVAL, -1;
    return prepare(full, name, position) ? fgetxattr(file, full, value, value ? size : 0) : -1;
}

_DARWIN_EXPORT int _darwin_setxattr(const char *path, const char *name, const void *value, size_t size,
                                    uint32_t position, int options) {
    full_name full;
    if (!prepare(full, name, position)) return -1;
    return (options & NOFOLLOW ? lsetxattr : setxattr)(path, full, value, size, options & ~NOFOLLOW);
}

_DARWIN_EXPORT int _darwin_fsetxattr(int file, const char *name, const void *value, size_t size, uint32_t position,
                                     int options) {
    full_name full;
    return prepare(full, name, position) ? fsetxattr(file, full, value, size, options) : -1;
}

_DARWIN_EXPORT int _darwin_removexattr(const char *path, const char *name, int options) {
    full_name full;
    return prepare(full, name, 0) ? (options & NOFOLLOW ? lremovexattr : removexattr)(path, full) : -1;
}

_DARWIN_EXPORT int _darwin_fremovexattr(int file, const char *name, int options) {
    full_name full;
    if (options & NOFOLLOW) return errno = EINVAL, -1;
    return prepare(full, name, 0) ? fremovexattr(file, full) : -1;
}

// Gives the caller the user's names from the kernel's list, without their prefix, and frees that list.
static ssize_t hand_over(char *list, ssize_t list_size, char *names, size_t size) {
    ssize_t total = list_size < 0 ? -1 : 0;
    for (ssize_t at = 0, name_size; at < list_size; at += name_size) {
        name_size = (ssize_t)strlen(list + at) + 1;
        if (strncmp(list + at, PREFIX, PREFIX_LENGTH) != 0) continue;
        memmove(list + total, list + at + PREFIX_LENGTH, name_size - PREFIX_LENGTH);
        total += name_size - PREFIX_LENGTH;
    }
    if (names && total > 0 && (size_t)total > size) errno = ERANGE, total = -1;
    if (names && total > 0) memcpy(names, list, total);
    free(list);
    return total;
}

_DARWIN_EXPORT ssize_t _darwin_listxattr(const char *path, char *names, size_t size, int options) {
    char *list = malloc(XATTR_LIST_MAX);
    if (!list) return -1;
    return hand_over(list, (options & NOFOLLOW ? llistxattr : listxattr)(path, list, XATTR_LIST_MAX), names, size);
}

_DARWIN_EXPORT ssize_t _darwin_flistxattr(int file, char *names, size_t size, int options) {
    if (options & NOFOLLOW) return errno = EINVAL, -1;
    char *list = malloc(XATTR_LIST_MAX);
    return list ? hand_over(list, flistxattr(file, list, XATTR_LIST_MAX), names, size) : -1;
}

// The system's header, and for Objective-C the forms that a Mac gives these calls.
//
// Linux lets programs use only names that start with "user.", so these forms add that to each name and list only those.
// `position` must be 0. A missing attribute is ENOATTR.
#include_next <sys/xattr.h>

#if defined(__OBJC__) && !defined(RUSSET_DARWIN_XATTR_H)
#define RUSSET_DARWIN_XATTR_H

#include <darwin/linkage.h>
#include <errno.h>
#include <stdint.h>

#ifndef ENOATTR
#define ENOATTR ENODATA
#endif

// An option beside Linux's XATTR_CREATE and XATTR_REPLACE: act on a symbolic link itself.
#define XATTR_NOFOLLOW 0x100
#define XATTR_MAXNAMELEN 127

ssize_t getxattr(const char *path, const char *name, void *value, size_t size, uint32_t position, int options)
    _DARWIN_YIELDS(_darwin_getxattr);
ssize_t fgetxattr(int file, const char *name, void *value, size_t size, uint32_t position, int options)
    _DARWIN_YIELDS(_darwin_fgetxattr);
int setxattr(const char *path, const char *name, const void *value, size_t size, uint32_t position, int options)
    _DARWIN_YIELDS(_darwin_setxattr);
int fsetxattr(int file, const char *name, const void *value, size_t size, uint32_t position, int options)
    _DARWIN_YIELDS(_darwin_fsetxattr);
int removexattr(const char *path, const char *name, int options) _DARWIN_YIELDS(_darwin_removexattr);
int fremovexattr(int file, const char *name, int options) _DARWIN_YIELDS(_darwin_fremovexattr);
ssize_t listxattr(const char *path, char *names, size_t size, int options) _DARWIN_YIELDS(_darwin_listxattr);
ssize_t flistxattr(int file, char *names, size_t size, int options) _DARWIN_YIELDS(_darwin_flistxattr);

#endif

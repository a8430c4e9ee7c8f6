// The system's header. For Objective-C it also declares statfs, as on a Mac, where the structure has more in it.
#include_next <sys/mount.h>

#if defined(__OBJC__) && !defined(RUSSET_DARWIN_MOUNT_H)
#define RUSSET_DARWIN_MOUNT_H

#include <darwin/file_systems.h>

#define statfs _darwin_statfs
#define fstatfs _darwin_fstatfs

#endif

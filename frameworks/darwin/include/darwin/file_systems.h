// A Mac's statfs, to which <sys/mount.h> gives that name.
#ifndef RUSSET_DARWIN_FILE_SYSTEMS_H
#define RUSSET_DARWIN_FILE_SYSTEMS_H

#include <darwin/linkage.h>
#include <stdint.h>
#include <sys/statfs.h>

#define MFSTYPENAMELEN 16
#define MNAMELEN 1024

// The one flag that means the same on both systems.
#define MNT_RDONLY 1

// getmntinfo takes either, and always asks the file systems afresh.
#define MNT_WAIT 1
#define MNT_NOWAIT 2

struct _darwin_statfs {
    // As on Linux.
    long f_type, f_bsize, f_frsize, f_namelen, f_flags;
    uint64_t f_blocks, f_bfree, f_bavail, f_files, f_ffree;
    __fsid_t f_fsid;

    /// The best size for a transfer.
    int32_t f_iosize;
    char f_fstypename[MFSTYPENAMELEN];
    char f_mntonname[MNAMELEN];
    char f_mntfromname[MNAMELEN];
};

_DARWIN_EXPORT int _darwin_statfs(const char *path, struct _darwin_statfs *result);
_DARWIN_EXPORT int _darwin_fstatfs(int file, struct _darwin_statfs *result);

/// Lists the mounted file systems and returns their number, or 0 with errno set. The next call reuses the list.
_DARWIN_EXPORT int getmntinfo(struct _darwin_statfs **list, int flags);

#endif

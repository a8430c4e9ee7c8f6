// A Mac's statfs also names the mount, which Linux tells only in its table of mounts.
#include <darwin/file_systems.h>

#include <fcntl.h>
#include <limits.h>
#include <mntent.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct _darwin_statfs from_linux(const struct statfs *system) {
    return (struct _darwin_statfs){
        .f_type = system->f_type,
        .f_bsize = system->f_bsize,
        .f_frsize = system->f_frsize,
        .f_namelen = system->f_namelen,
        .f_flags = system->f_flags,
        .f_blocks = system->f_blocks,
        .f_bfree = system->f_bfree,
        .f_bavail = system->f_bavail,
        .f_files = system->f_files,
        .f_ffree = system->f_ffree,
        .f_fsid = system->f_fsid,
        .f_iosize = (int32_t)system->f_bsize,
    };
}

static void set_names(struct _darwin_statfs *result, const struct mntent *mount) {
    strlcpy(result->f_fstypename, mount->mnt_type, sizeof result->f_fstypename);
    strlcpy(result->f_mntonname, mount->mnt_dir, sizeof result->f_mntonname);
    strlcpy(result->f_mntfromname, mount->mnt_fsname, sizeof result->f_mntfromname);
}

static void for_each_mount(void (^visit)(const struct mntent *)) {
    FILE *table = setmntent("/proc/self/mounts", "r");
    if (!table) return;
    struct mntent mount;
    char text[4 * PATH_MAX];
    while (getmntent_r(table, &mount, text, sizeof text)) visit(&mount);
    endmntent(table);
}

static bool is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (length == 1 || path[length] == '/' || path[length] == '\0');
}

// Of the mounts that a file lies under, the one at the deepest folder holds it, and of equals the last.
int _darwin_fstatfs(int file, struct _darwin_statfs *result) {
    struct statfs system;
    if (fstatfs(file, &system) != 0) return -1;
    *result = from_linux(&system);

    char link[32];
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    char *path = realpath(link, NULL);
    for_each_mount(^(const struct mntent *mount) {
        if (path && is_within(path, mount->mnt_dir) && strlen(mount->mnt_dir) >= strlen(result->f_mntonname))
            set_names(result, mount);
    });
    free(path);
    return 0;
}

int _darwin_statfs(const char *path, struct _darwin_statfs *result) {
    int file = open(path, O_PATH | O_CLOEXEC);
    if (file < 0) return -1;
    int status = _darwin_fstatfs(file, result);
    close(file);
    return status;
}

int getmntinfo(struct _darwin_statfs **list, int flags) {
    (void)flags;
    static struct _darwin_statfs *all;
    __block int count = 0;
    for_each_mount(^(const struct mntent *mount) {
        struct statfs system;
        if (statfs(mount->mnt_dir, &system) != 0) return;
        struct _darwin_statfs *longer = reallocarray(all, count + 1, sizeof *all);
        if (!longer) return;
        all = longer;
        all[count] = from_linux(&system);
        set_names(&all[count++], mount);
    });
    *list = all;
    return count;
}

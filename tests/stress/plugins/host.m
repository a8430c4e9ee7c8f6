#include "host.h"
#include "../stress.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/sendfile.h>

enum { MOST_PLUGINS = 1000 }; // none is ever unloaded

static atomic_long loaded;

@implementation Host
@end

long host_next_generation(void) { return loaded + 1; }

// The dynamic linker loads a file only once.
static void load_another_copy(void) {
    char path[32];
    snprintf(path, sizeof path, "./copy%ld.so", loaded);
    int from = open("plugin.so", O_RDONLY), to = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0700);
    CHECK(from >= 0 && to >= 0);
    while (sendfile(to, from, NULL, 1 << 20) > 0) continue;
    close(from);
    close(to);
    if (!dlopen(path, RTLD_NOW)) FAIL("%s", dlerror());
    unlink(path);
    loaded++;
}

TEST(a_loaded_category_is_seen_by_every_thread) {
    load_another_copy();
    [Host class];
    stress_run(STRESS_THREADS, 20, ^{
        if (stress_index == 0 && loaded < MOST_PLUGINS) {
            load_another_copy();
            usleep((unsigned)(stress_seconds() * 1e6 / MOST_PLUGINS));
        }
        Host *host = [Host new];
        long oldest = loaded;
        CHECK([host generation] >= oldest);
        [host release];
    });
}

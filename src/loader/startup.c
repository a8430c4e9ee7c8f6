// Starting the runtime, taking in each image as its constructor runs, and surviving fork.
#include "loader/startup.h"
#include "abi/messenger.h"
#include "base/lock.h"
#include "base/thread.h"
#include "class/image.h"
#include "class/protocol.h"
#include "class/selector.h"
#include "class/tagged.h"
#include "dispatch/initialize.h"
#include "heap/private.h"
#include "language/language.h"
#include "loader/load.h"
#include "loader/map.h"

#include <dlfcn.h>
#include <pthread.h>
#include <sys/auxv.h>
#include <sys/single_threaded.h>

static void after_fork_in_child(void) {
    lock_release_all();
    thread_heap_after_fork();
    // The variable still speaks of the parent. Under TSan it says nothing, since TSan starts a thread of its own.
    initialize_after_fork(!__libc_single_threaded && !options.thread_sanitizer);
    language_after_fork();
}

// The shared library runs this itself, for a program that has only dlopened it. In a static link the start object's
// constructor comes first. Constructors do not run concurrently.
static __attribute__((constructor)) void start_up(void) {
    static bool started;
    if (started) return;
    started = true;

    options_read();
    lock_start_up();
    thread_start_up();
    private_start_up();
    selector_start_up();
    tagged_start_up();
    messenger_start_up();
    startup_inspect();
    if (pthread_atfork(lock_acquire_all, lock_release_all, after_fork_in_child))
        fatal("out of memory: the runtime cannot register its handlers for fork");
    trace_file_start_up();

    HOLD(locks.runtime_lock);
    protocol_start_up_locked();
    language_start_up_locked();
}

// Classes, selectors and IMPs point into an image, so dlclose must leave it be, however it was linked.
static void keep_loaded(const struct image *image) {
    uintptr_t program = getauxval(AT_PHDR);
    if (image->start <= program && program < image->end) return;
    // By name, because the linker warns of any mention of dlopen in a static program, which never gets this far.
    void *(*open)(const char *, int) = (void *(*)(const char *, int))dlsym(RTLD_DEFAULT, "dlopen");
    if (open) open(image->path, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

void russet_load_image(struct image_record *record) {
    start_up();
    // Only the first constructor of a batch looks for images. By then the dynamic linker has relocated the whole batch,
    // and within dlopen it keeps other threads from starting another.
    if (!record->loaded) map_new_images();
    if (!record->loaded)
        fatal("an image has lost its .note.russet section; do not strip it or discard it when linking");
    keep_loaded(record->loaded);
    image_tell_observers();
    load_run_image(record);
    layout_file_after_load();
}

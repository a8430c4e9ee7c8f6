// Starting the runtime, taking in each image as its constructor runs, and surviving fork.
#include "loader/startup.h"
#include "abi/messenger.h"
#include "base/lock.h"
#include "base/thread.h"
#include "class/image.h"
#include "class/protocol.h"
#include "class/selector.h"
#include "class/tagged.h"
#include "class/tier.h"
#include "dispatch/initialize.h"
#include "heap/private.h"
#include "language/language.h"
#include "loader/linker.h"
#include "loader/load.h"
#include "loader/map.h"

#include <pthread.h>
#include <sys/single_threaded.h>

static void after_fork_in_child(void) {
    lock_release_all_in_child();
    private_after_fork();
    thread_heap_after_fork();
    // glibc leaves __libc_single_threaded as it was in the parent. TSan starts a thread of its own, which hides the
    // answer, so under it the parent counts as having had none.
    initialize_after_fork(!__libc_single_threaded && !options.thread_sanitizer);
    language_after_fork();
}

static void set_up_runtime(void) {
    options_read();
    lock_start_up();
    thread_start_up();
    if (options.general_tier || options.indirect_heap) tier_set_general(true);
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

// Two threads can get here together, if one calls dlopen while the program is starting.
static void start_up(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    startup_attach_scanner();
    pthread_once(&once, set_up_runtime);
}

// For a program that has only dlopened the runtime. In a static link the start object's constructor comes first.
static __attribute__((constructor)) void on_runtime_loaded(void) {
    start_up();
    linker_share_cxx_library();
}

void russet_load_image(struct image_record *record) {
    start_up();
    struct image *image = map_image_of(record);
    linker_keep_loaded(image);
    image_run_callbacks();
    load_run_image(image);
    layout_file_after_load();
}

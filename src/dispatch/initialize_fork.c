#include "dispatch/initialize_fork.h"

#include "base/report.h"
#include "base/thread.h"
#include "class/method.h"
#include "class/selector.h"

static struct {
    bool had_threads;
    uint64_t survivor, last_thread;
} last_fork;

void initialize_fork_note(bool parent_had_threads) {
    last_fork.had_threads = parent_had_threads;
    last_fork.survivor = thread_number();
    last_fork.last_thread = thread_numbers_given;
}

bool initialize_fork_forbids_sending(void) { return last_fork.had_threads && !options.disable_initialize_fork_safety; }

bool initialize_fork_lost_thread(uint64_t thread) {
    return thread <= last_fork.last_thread && thread != last_fork.survivor;
}

// A root class's +initialize is taken to do nothing.
static bool has_trivial_initialize(Class cls) {
    Method method = method_find_locked(class_meta(cls), SELECTOR(initialize));
    return !method || !class_super(class_info(method->owner)->instance_class);
}

// A name to break on.
static NOINLINE _Noreturn void objc_initializeAfterForkError(Class cls) {
    fatal(
        "+[%s initialize] cannot run after fork: the parent had other threads, which may have left it half done or "
        "taken locks that it needs. Message the class before the fork, or set OBJC_DISABLE_INITIALIZE_FORK_SAFETY=YES "
        "to take the risk. To see who asked, break on objc_initializeAfterForkError.",
        class_name(cls));
}

void initialize_fork_allow_skipping_locked(Class cls) {
    if (!has_trivial_initialize(cls) && !options.disable_initialize_fork_safety) objc_initializeAfterForkError(cls);
}

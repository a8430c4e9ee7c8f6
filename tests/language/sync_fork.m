// test: white-box no-root once
// A fork that finds another thread in the middle of entering a @synchronized.
#include "check.h"
#include "on_threads.h"

#include "base/lock.h"

#include <objc/objc-internal.h>
#include <sys/wait.h>
#include <unistd.h>

TEST(a_fork_neither_waits_for_a_stripe_nor_takes_it_from_its_holder) {
    id object = (id)16;
    struct lock *stripe = &locks.sync_locks[lock_stripe(object)];
    on_threads(1, ^(__attribute__((unused)) int index) { lock_acquire(stripe); });

    alarm(60);
    pid_t child = fork();
    if (child == 0) {
        alarm(60);
        _exit(objc_sync_try_enter(object) ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    CHECK_EQ(status, 0);
    CHECK(!lock_try_acquire(stripe));
}

// Which thread has which heap.
//
// A thread leaves its heap as it exits. If a later destructor allocates, it adopts one again, and leaves that in the C
// library's next round of destructors. After the last round it cannot, so the heap goes down with the thread. Such
// heaps are found by asking the kernel after their threads, a few each time that a thread finds no orphan to adopt.
#include "heap/thread_heap.h"

#include "base/os.h"
#include "base/thread.h"

#include <stdlib.h>
#include <unistd.h>

enum { THREADS_ASKED_AFTER = 4 };

struct thread_heap no_heap;

_Thread_local struct heap_thread heap_thread = {.heap = &no_heap, .atomics_until_review = ATOMICS_BETWEEN_REVIEWS};
_Thread_local EXPORT_TO_COPIES(heap_thread);

static struct thread_heap *all_heaps, *orphans, *next_to_ask_after; // under thread_heaps_lock

static void list_as_orphan_locked(struct thread_heap *heap) {
    lock_assert_held(locks.thread_heaps_lock);
    heap->process = 0;
    heap->next_orphan = orphans;
    orphans = heap;
}

static void leave_heap(void) {
    struct thread_heap *heap = heap_thread.heap;
    heap_thread.heap = &no_heap;
    thread_heap_orphan(heap);
    HOLD(locks.thread_heaps_lock);
    list_as_orphan_locked(heap);
}

static void find_lost_heaps_locked(pid_t process) {
    for (int i = 0; all_heaps && i < THREADS_ASKED_AFTER; i++) {
        struct thread_heap *heap = next_to_ask_after ? next_to_ask_after : all_heaps;
        next_to_ask_after = heap->next;
        if (heap->process != process || !os_thread_is_gone(process, heap->thread)) continue;
        thread_heap_orphan(heap);
        list_as_orphan_locked(heap);
    }
}

static struct thread_heap *adopt_or_create_locked(void) {
    lock_assert_held(locks.thread_heaps_lock);
    struct thread_heap *heap = orphans;
    if (heap) {
        orphans = heap->next_orphan;
        HOLD(thread_heap_inbox_lock(heap));
        heap->orphaned = false;
        return heap;
    }
    heap = aligned_alloc(_Alignof(struct thread_heap), sizeof *heap);
    if (!heap) return NULL;
    *heap = (struct thread_heap){.next = all_heaps};
    return all_heaps = heap;
}

bool thread_heap_adopt(void) {
    pid_t process = getpid(), thread = gettid();
    HOLD(locks.thread_heaps_lock);
    // ThreadSanitizer does not know that a thread which the kernel says is gone has done all that it will.
    if (!orphans && !__has_feature(thread_sanitizer)) find_lost_heaps_locked(process);
    struct thread_heap *heap = adopt_or_create_locked();
    if (!heap) return false;
    heap->process = process;
    heap->thread = thread;
    heap_thread.heap = heap;
    thread_on_exit(THREAD_EXIT_HEAP, leave_heap);
    return true;
}

// The other threads are gone, perhaps halfway through a free, so their heaps are never adopted. Their objects stay
// usable, and a page of theirs comes back if all of it is freed.
void thread_heap_after_fork(void) {
    for (struct thread_heap *heap = all_heaps; heap; heap = heap->next) heap->process = 0;
}

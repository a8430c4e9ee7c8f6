#include "base/sequence.h"

#include "base/os.h"

#include <linux/membarrier.h>
#include <sys/syscall.h>
#include <unistd.h>

ptrdiff_t sequence_slot;
EXPORT_TO_COPIES(sequence_slot);

void sequence_start_up(void) { sequence_slot = __rseq_offset + (ptrdiff_t)offsetof(struct rseq, rseq_cs); }

// The C library registers every thread or none. Registering again tells whether that still holds, and mends it in a
// kernel that forgets it across a fork, as gVisor does.
static bool thread_is_registered(void) {
    enum { SMALLEST_AREA = 32 };
    if (!__rseq_size) return false;
    char *area = (char *)__builtin_thread_pointer() + __rseq_offset;
    unsigned size = __rseq_size < SMALLEST_AREA ? SMALLEST_AREA : __rseq_size;
    return syscall(SYS_rseq, area, size, 0, RSEQ_SIG) == 0 || errno == EBUSY;
}

bool sequence_enable(void) {
    KEEP_ERRNO();
    return thread_is_registered() && syscall(SYS_membarrier, MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED_RSEQ, 0, 0) == 0;
}

bool sequence_restart_all(void) {
    KEEP_ERRNO();
    return syscall(SYS_membarrier, MEMBARRIER_CMD_PRIVATE_EXPEDITED_RSEQ, 0, 0) == 0;
}

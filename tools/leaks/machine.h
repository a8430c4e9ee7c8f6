// What stopping a thread needs to know of the processor, and of how glibc lays out a thread on it. Each file defines:
//
//   MACHINE_SAVED_REGISTERS                the DWARF numbers of those that a call preserves
//   MACHINE_CALL_SIZE                      the length of the instruction that enters the kernel
//   machine_pc, machine_sp, machine_result where a signal's context keeps these registers
//   machine_restart(context, number, arg)  rewinds to a system call that has failed with EINTR
//   machine_thread_storage(tp, ...)        the static thread-locals and glibc's record of the thread, which adjoin
//   machine_dtv(tp)                        the table of a thread's thread-local blocks
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <ucontext.h>

struct range {
    uintptr_t start, end;
};

#if defined(__x86_64__)
#include "machine_x86_64.h"
#else
#include "machine_aarch64.h"
#endif

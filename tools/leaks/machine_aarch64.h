#pragma once

#define MACHINE_SAVED_REGISTERS 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29
enum { MACHINE_CALL_SIZE = 4 };

static inline uintptr_t machine_pc(const ucontext_t *context) { return context->uc_mcontext.pc; }
static inline uintptr_t machine_sp(const ucontext_t *context) { return context->uc_mcontext.sp; }
static inline long machine_result(const ucontext_t *context) { return (long)context->uc_mcontext.regs[0]; }

static inline void machine_restart(ucontext_t *context, long number, uintptr_t first_argument) {
    (void)number;
    context->uc_mcontext.regs[0] = first_argument;
    context->uc_mcontext.pc -= MACHINE_CALL_SIZE;
}

static inline struct range machine_thread_storage(uintptr_t thread_pointer, size_t static_size, size_t record_size) {
    return (struct range){thread_pointer - record_size, thread_pointer + static_size};
}

static inline const uintptr_t *machine_dtv(uintptr_t thread_pointer) { return ((uintptr_t **)thread_pointer)[0]; }

#pragma once

#define MACHINE_SAVED_REGISTERS 3, 6, 12, 13, 14, 15
enum { MACHINE_CALL_SIZE = 2 };

static inline uintptr_t machine_pc(const ucontext_t *context) { return (uintptr_t)context->uc_mcontext.gregs[REG_RIP]; }
static inline uintptr_t machine_sp(const ucontext_t *context) { return (uintptr_t)context->uc_mcontext.gregs[REG_RSP]; }
static inline long machine_result(const ucontext_t *context) { return context->uc_mcontext.gregs[REG_RAX]; }

static inline void machine_restart(ucontext_t *context, long number, uintptr_t first_argument) {
    (void)first_argument;
    context->uc_mcontext.gregs[REG_RAX] = number;
    context->uc_mcontext.gregs[REG_RIP] -= MACHINE_CALL_SIZE;
}

static inline struct range machine_thread_storage(uintptr_t thread_pointer, size_t static_size, size_t record_size) {
    return (struct range){thread_pointer + record_size - static_size, thread_pointer + record_size};
}

static inline const uintptr_t *machine_dtv(uintptr_t thread_pointer) { return ((uintptr_t **)thread_pointer)[1]; }

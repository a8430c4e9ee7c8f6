// The runtime is not instrumented, so ASan does not see it read a freed object's isa. ASan keeps a record of its own in
// that word, and following it as a class faults. The handler recognizes that fault by its cause: a register holds a
// freed block whose first word leads to the faulting address. Any other fault goes on to ASan's handler.
#include "inspect/asan.h"

#include "abi/isa.h"
#include "abi/metadata.h"

#include <signal.h>
#include <ucontext.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizer's own names
extern size_t __asan_get_free_stack(void *address, void **trace, size_t size, int *thread) __attribute__((weak));
extern void __asan_report_load8(void *address) __attribute__((weak));
// NOLINTEND(bugprone-reserved-identifier)

static struct sigaction earlier;

static __attribute__((no_sanitize("address"))) bool is_dead_receiver(void *word, uintptr_t fault) {
    void *frame;
    int thread;
    if (!has_isa(word) || !__asan_get_free_stack(word, &frame, 1, &thread)) return false;
    return fault - (*(const isa_t *)word & ISA_CLASS_MASK) < sizeof(struct objc_class);
}

static void on_fault(int number, siginfo_t *info, void *context) {
    enum { GENERAL_REGISTERS = 32 }; // on both architectures, the context's first words include them all
    void *const *words = (void *const *)&((ucontext_t *)context)->uc_mcontext;
    for (size_t i = 0; i < GENERAL_REGISTERS; i++)
        if (is_dead_receiver(words[i], (uintptr_t)info->si_addr)) __asan_report_load8(words[i]);
    earlier.sa_sigaction(number, info, context);
}

void asan_start_up(void) {
    if (!__asan_get_free_stack || !__asan_report_load8) return;
    // With handle_segv=0 there is no handler to stand in front of.
    if (sigaction(SIGSEGV, NULL, &earlier) != 0 || !(earlier.sa_flags & SA_SIGINFO)) return;
    struct sigaction action = earlier;
    action.sa_sigaction = on_fault;
    sigaction(SIGSEGV, &action, NULL);
}

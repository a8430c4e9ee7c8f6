// Unwinding costs a hundred times more than making an object, and a program makes most of its objects in a few loops.
// So each unwinding is remembered with the places on the stack where its return addresses lay. If the stack pointer is
// the same next time, and each place holds the same address, then so is the stack.
#include "inspect/stack.h"

#include "base/lock.h"
#include "base/memory.h"
#include "inspect/intern.h"

#include <unwind.h>

enum { MEMO_SETS = 128, MEMO_WAYS = 8, SEARCHED_WORDS = 512 };

struct memo {
    const uintptr_t *stack_pointer; // NULL if the memo is of no use
    const struct stack *stack;
    const uintptr_t *places[STACK_DEPTH];
};

// Under ledger_lock.
static struct table stacks;
static struct memo_set {
    struct memo ways[MEMO_WAYS];
    size_t oldest;
} * memo_sets;

struct unwinding {
    struct stack stack;
    struct memo memo;
    const uintptr_t *below; // the stack pointer of the frame that was seen last
};

// A return address is saved in the frame of the function that will return to it, at the top on x86-64 and beside the
// saved registers on aarch64. These reads cross the frames' red zones.
__attribute__((no_sanitize("address", "thread"))) static const uintptr_t *
place_of(uintptr_t address, const uintptr_t *below, const uintptr_t *above) {
    for (size_t i = 1; i <= SEARCHED_WORDS && above - i >= below; i++)
        if (*(above - i) == address) return above - i;
    return NULL;
}

// Innermost first: each frame that matches vouches that the next place is still part of the stack.
__attribute__((no_sanitize("address", "thread"))) static bool still_holds(const struct memo *memo) {
    for (size_t i = 0; i < memo->stack->depth; i++)
        if (*memo->places[i] != memo->stack->frames[i]) return false;
    return true;
}

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *argument) {
    struct unwinding *unwinding = argument;
    const uintptr_t *below = unwinding->below, *above = (const uintptr_t *)_Unwind_GetCFA(context);
    unwinding->below = above;
    if (!below) return _URC_NO_REASON; // stack_here's own frame

    int interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &interrupted);
    if (!address) return _URC_END_OF_STACK;
    const uintptr_t *place = interrupted ? NULL : place_of(address, below, above);
    if (!place) unwinding->memo.stack_pointer = NULL;
    unwinding->memo.places[unwinding->stack.depth] = place;
    unwinding->stack.frames[unwinding->stack.depth++] = address;
    return unwinding->stack.depth < STACK_DEPTH ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static struct memo_set *set_for_locked(const uintptr_t *stack_pointer) {
    lock_assert_held(locks.ledger_lock);
    if (!memo_sets) memo_sets = memory_alloc(MEMO_SETS, sizeof *memo_sets);
    return &memo_sets[((uintptr_t)stack_pointer * 0x9e3779b97f4a7c15U >> 32) % MEMO_SETS];
}

static const struct stack *recall(const uintptr_t *stack_pointer) {
    HOLD(locks.ledger_lock);
    const struct memo *ways = set_for_locked(stack_pointer)->ways;
    for (size_t i = 0; i < MEMO_WAYS; i++)
        if (ways[i].stack_pointer == stack_pointer && still_holds(&ways[i])) return ways[i].stack;
    return NULL;
}

NOINLINE const struct stack *stack_here(void) {
    const uintptr_t *stack_pointer = __builtin_frame_address(0);
    const struct stack *known = recall(stack_pointer);
    if (known) return known;

    struct unwinding unwinding = {.memo.stack_pointer = stack_pointer};
    _Unwind_Backtrace(add_frame, &unwinding);

    HOLD(locks.ledger_lock);
    size_t size = offsetof(struct stack, frames) + unwinding.stack.depth * sizeof(uintptr_t);
    unwinding.memo.stack = intern(&stacks, &unwinding.stack, size);
    struct memo_set *set = set_for_locked(stack_pointer);
    set->ways[set->oldest++ % MEMO_WAYS] = unwinding.memo;
    return unwinding.memo.stack;
}

#pragma once

// The kernel jumps only to an address that follows the C library's signature, which is a trapping instruction. The
// store that names the sequence lies within it, so that nothing can come in between.
#define SEQUENCE(update)                                                                                               \
    SEQUENCE_RECORD                                                                                                    \
    ".pushsection .text.unlikely.sequences, \"ax\"\n"                                                                  \
    ".balign 4\n"                                                                                                      \
    ".inst %c[signature]\n"                                                                                            \
    "4: b %l[failed]\n"                                                                                                \
    ".popsection\n"                                                                                                    \
    "0: adrp x15, 3b\n"                                                                                                \
    "add x15, x15, :lo12:3b\n"                                                                                         \
    "1: str x15, [%[thread], %[slot]]\n"                                                                               \
    "ldr x15, [%[guard]]\n"                                                                                            \
    "cmp x15, %[value]\n"                                                                                              \
    "b.ne %l[failed]\n" update "\n"                                                                                    \
    "2:\n"

// An exclusive store that fails has written nothing. The next try begins the sequence anew.
#define SEQUENCE_EXCLUSIVE(update) SEQUENCE(update) "cbnz w14, 0b"

#define SEQUENCE_INPUTS                                                                                                \
    [signature] "i"((uint64_t)RSEQ_SIG_CODE), [thread] "r"(__builtin_thread_pointer()), [slot] "r"(sequence_slot),     \
        [guard] "r"(guard.word), [value] "r"(guard.value), [word] "r"(word)

static ALWAYS_INLINE bool sequence_add(struct guard guard, void *word, uint64_t delta, uint64_t *sum) {
    uint64_t result;
    __asm__ volatile goto(SEQUENCE("ldr %[result], [%[word]]\n"
                                   "add %[result], %[result], %[delta]\n"
                                   "stlr %[result], [%[word]]")
                          : [result] "=&r"(result)
                          : SEQUENCE_INPUTS, [delta] "r"(delta)
                          : "x15", "cc", "memory"
                          : failed);
    if (sum) *sum = result;
    return true;
failed:
    return false;
}

static ALWAYS_INLINE bool sequence_replace(struct guard guard, void *word, uint64_t expected, uint64_t desired) {
    __asm__ volatile goto(SEQUENCE("ldr x15, [%[word]]\n"
                                   "cmp x15, %[expected]\n"
                                   "b.ne %l[failed]\n"
                                   "stlr %[desired], [%[word]]")
                          :
                          : SEQUENCE_INPUTS, [expected] "r"(expected), [desired] "r"(desired)
                          : "x15", "cc", "memory"
                          : failed);
    return true;
failed:
    return false;
}

static ALWAYS_INLINE bool sequence_add_atomic(struct guard guard, void *word, uint64_t delta, uint64_t *sum) {
    uint64_t result;
    __asm__ volatile goto(SEQUENCE_EXCLUSIVE("ldaxr %[result], [%[word]]\n"
                                             "add %[result], %[result], %[delta]\n"
                                             "stlxr w14, %[result], [%[word]]")
                          : [result] "=&r"(result)
                          : SEQUENCE_INPUTS, [delta] "r"(delta)
                          : "x14", "x15", "cc", "memory"
                          : failed);
    if (sum) *sum = result;
    return true;
failed:
    return false;
}

static ALWAYS_INLINE bool sequence_replace_atomic(struct guard guard, void *word, uint64_t expected, uint64_t desired) {
    __asm__ volatile goto(SEQUENCE_EXCLUSIVE("ldaxr x15, [%[word]]\n"
                                             "cmp x15, %[expected]\n"
                                             "b.ne %l[failed]\n"
                                             "stlxr w14, %[desired], [%[word]]")
                          :
                          : SEQUENCE_INPUTS, [expected] "r"(expected), [desired] "r"(desired)
                          : "x14", "x15", "cc", "memory"
                          : failed);
    return true;
failed:
    return false;
}

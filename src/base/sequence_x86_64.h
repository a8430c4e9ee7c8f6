#pragma once

// The kernel jumps only to an address that follows the C library's signature. The three bytes before that make a
// trapping instruction of it. The store that names the sequence lies within it, so that nothing can come in between.
#define SEQUENCE(update)                                                                                               \
    SEQUENCE_RECORD                                                                                                    \
    ".pushsection .text.unlikely.sequences, \"ax\"\n"                                                                  \
    ".byte 0x0f, 0xb9, 0x3d\n"                                                                                         \
    ".long %c[signature]\n"                                                                                            \
    "4: jmp %l[failed]\n"                                                                                              \
    ".popsection\n"                                                                                                    \
    "lea 3b(%%rip), %%r11\n"                                                                                           \
    "1: mov %%r11, %%fs:(%[slot])\n"                                                                                   \
    "cmp %[value], %[guard]\n"                                                                                         \
    "jne %l[failed]\n" update "\n"                                                                                     \
    "2:\n"

#define SEQUENCE_INPUTS                                                                                                \
    [signature] "i"(RSEQ_SIG), [slot] "r"(sequence_slot), [guard] "m"(*(const uintptr_t *)guard.word),                 \
        [value] "r"(guard.value), [word] "r"(word)

static ALWAYS_INLINE bool sequence_add(struct guard guard, void *word, uint64_t delta, uint64_t *sum) {
    if (!sum) {
        __asm__ volatile goto(SEQUENCE("add %[delta], (%[word])")
                              :
                              : SEQUENCE_INPUTS, [delta] "r"(delta)
                              : "r11", "cc", "memory"
                              : failed);
        return true;
    }
    __asm__ volatile goto(SEQUENCE("add (%[word]), %[delta]\n"
                                   "mov %[delta], (%[word])")
                          : [delta] "+&r"(delta)
                          : SEQUENCE_INPUTS
                          : "r11", "cc", "memory"
                          : failed);
    *sum = delta;
    return true;
failed:
    return false;
}

static ALWAYS_INLINE bool sequence_replace(struct guard guard, void *word, uint64_t expected, uint64_t desired) {
    __asm__ volatile goto(SEQUENCE("cmp %[expected], (%[word])\n"
                                   "jne %l[failed]\n"
                                   "mov %[desired], (%[word])")
                          :
                          : SEQUENCE_INPUTS, [expected] "r"(expected), [desired] "r"(desired)
                          : "r11", "cc", "memory"
                          : failed);
    return true;
failed:
    return false;
}

static ALWAYS_INLINE bool sequence_add_atomic(struct guard guard, void *word, uint64_t delta, uint64_t *sum) {
    uint64_t found;
    __asm__ volatile goto(SEQUENCE("mov %[delta], %[found]\n"
                                   "lock xadd %[found], (%[word])")
                          : [found] "=&r"(found)
                          : SEQUENCE_INPUTS, [delta] "r"(delta)
                          : "r11", "cc", "memory"
                          : failed);
    if (sum) *sum = found + delta;
    return true;
failed:
    return false;
}

static ALWAYS_INLINE bool sequence_replace_atomic(struct guard guard, void *word, uint64_t expected, uint64_t desired) {
    __asm__ volatile goto(SEQUENCE("mov %[expected], %%rax\n"
                                   "lock cmpxchg %[desired], (%[word])") "jne %l[failed]"
                          :
                          : SEQUENCE_INPUTS, [expected] "r"(expected), [desired] "r"(desired)
                          : "rax", "r11", "cc", "memory"
                          : failed);
    return true;
failed:
    return false;
}

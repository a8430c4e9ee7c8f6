// test: white-box no-root once
// The instructions of each restartable sequence, and the record that describes it to the kernel. An emulator runs these
// too, although it restarts nothing.
#include "check.h"

#include "base/sequence.h"

enum { OPEN = 7, SHUT = 8, ENOUGH_TRIES = 1000, KINDS = 5 };

static _Atomic uintptr_t gate = OPEN;
static uint64_t word, sum;

// Each tries to take the word from 40 to 42.
static bool update(int kind, uintptr_t wanted) {
    struct guard guard = {&gate, wanted};
    switch (kind) {
    case 0: return sequence_add(guard, &word, 2, &sum);
    case 1: return sequence_add_atomic(guard, &word, 2, &sum);
    case 2: return sequence_add(guard, &word, 2, NULL);
    case 3: return sequence_replace(guard, &word, 40, 42);
    default: return sequence_replace_atomic(guard, &word, 40, 42);
    }
}

TEST(a_sequence_writes_only_while_its_guard_holds) {
    for (int kind = 0; kind < KINDS; kind++) {
        word = 40, sum = 0;
        CHECK(!update(kind, SHUT));
        for (int tries = 0; !update(kind, OPEN); tries++) CHECK(tries < ENOUGH_TRIES);
        CHECK_EQ(word, 42);
        CHECK_EQ(sum, kind < 2 ? 42 : 0);
        if (kind >= 3) CHECK(!update(kind, OPEN) && word == 42);
    }
}

// The kernel kills a process whose record is wrong, but only when it happens to look.
TEST(its_record_is_one_that_the_kernel_accepts) {
    const struct rseq_cs *volatile *slot = (void *)((char *)__builtin_thread_pointer() + sequence_slot);
    for (int kind = 0; kind < KINDS; kind++) {
        *slot = NULL;
        const struct rseq_cs *record = NULL;
        for (int tries = 0; !record; tries++, record = *slot) { // the kernel clears it when it preempts the thread
            CHECK(tries < ENOUGH_TRIES);
            update(kind, SHUT);
        }
        CHECK((uintptr_t)record % 32 == 0 && record->version == 0 && record->flags == 0);
        CHECK(record->post_commit_offset > 0 && record->post_commit_offset < 64);
        CHECK(record->abort_ip - record->start_ip >= record->post_commit_offset);
        uint32_t signature;
        __builtin_memcpy(&signature, (const char *)record->abort_ip - sizeof signature, sizeof signature);
        CHECK_EQ(signature, RSEQ_SIG);
    }
}

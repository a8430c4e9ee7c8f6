// Restartable sequences: an update of a word that happens only while another word, its guard, holds a given value.
//
// A sequence checks the guard, reads the word, and ends in the one instruction that writes it. The kernel abandons a
// sequence that it preempts or sends a signal to. So a thread is never found stopped between the check and the write,
// and whoever changes a guard and then calls sequence_restart_all knows that no write on the old terms is yet to come.
//
// The file for each processor defines four. Each returns false, having written nothing, if the guard holds something
// else or the kernel stepped in. A write has release order, and an atomic one acquire order too.
//
//   sequence_add(guard, word, delta, &sum)             for a word that no other thread writes meanwhile; &sum may be
//   NULL sequence_replace(guard, word, expected, desired)   likewise; also false if the word is not as expected
//   sequence_add_atomic, sequence_replace_atomic       for a word that other threads write too
//
// Without the kernel's help they still run, but nothing is abandoned, so the guard must never change.
#pragma once

#include "base/hints.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <sys/rseq.h>

struct guard {
    const _Atomic uintptr_t *word;
    uintptr_t value;
};

// Where a thread tells the kernel which sequence it is in, from the thread pointer. The C library registers the place.
extern HIDDEN ptrdiff_t sequence_slot;

void sequence_start_up(void);

// Whether the kernel will do its part. The child of a fork must ask again.
bool sequence_enable(void);

// Abandons the sequence that any thread is in, and is a full memory barrier on each. It waits for no thread to run.
// False if the kernel refuses after all, as in a sandbox that the program has entered since.
bool sequence_restart_all(void);

// The kernel's record of the sequence from label 1 to label 2, which it leaves for label 4. The record is label 3.
#define SEQUENCE_RECORD                                                                                                \
    ".pushsection .data.rel.ro.sequences, \"aw\"\n"                                                                    \
    ".balign 32\n"                                                                                                     \
    "3: .long 0, 0\n"                                                                                                  \
    ".quad 1f, 2f - 1f, 4f\n"                                                                                          \
    ".popsection\n"

#if defined(__x86_64__)
#include "base/sequence_x86_64.h"
#else
#include "base/sequence_aarch64.h"
#endif

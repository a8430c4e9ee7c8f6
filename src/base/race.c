#include "base/race.h"

extern void __tsan_acquire(const void *address) __attribute__((weak));
extern void __tsan_release(const void *address) __attribute__((weak));

char race_records;

void race_announce_acquire(const void *address) { __tsan_acquire(address); }
void race_announce_release(const void *address) { __tsan_release(address); }

// This asks the linker and not the options, since the leak finder's library has tables but no options.
void race_note_allocation(void) {
    if (!__has_feature(thread_sanitizer) && __tsan_release) __tsan_release(&race_records);
}

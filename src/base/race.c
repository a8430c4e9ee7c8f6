#include "base/race.h"

extern void __tsan_acquire(const void *address) __attribute__((weak));
extern void __tsan_release(const void *address) __attribute__((weak));

void race_announce_acquire(const void *address) { __tsan_acquire(address); }
void race_announce_release(const void *address) { __tsan_release(address); }

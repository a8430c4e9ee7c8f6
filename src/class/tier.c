#include "class/tier.h"

#include "base/lock.h"
#include "class/change.h"

atomic_uint tier_general_reasons;

void tier_set_general(bool general) {
    HOLD(locks.runtime_lock);
    tier_general_reasons += general ? 1 : -1U;
    change_notice_everywhere_locked();
}

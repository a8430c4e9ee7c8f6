#include "language/language.h"

#include "language/block.h"
#include "language/exception.h"
#include "language/sync.h"

void language_start_up_locked(void) {
    block_define_classes_locked();
    exception_start_up();
}

void language_after_fork(void) { sync_forget_all(); }

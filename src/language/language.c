#include "language/language.h"

void language_start_up_locked(void) {}
void language_after_fork(void) {}

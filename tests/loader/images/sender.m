// Sends messages, and defines no class.
#include "family.h"

void describe_family(void) { puts([[[Base new] autorelease] name]); }

// The C side of send_aarch64.S.
#include "abi/messenger.h"

// Argument registers are the same on every processor, so there is nothing to find out.
void messenger_start_up(void) {}

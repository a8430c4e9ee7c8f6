// Entry points of the assembly that other layers store in method caches or call.
#pragma once

#include "base/hints.h"

#include <objc/message.h>

// Before the first send.
void messenger_start_up(void);

// Stands in a cache slot in place of an IMP, and looks the method up again. Only the messenger may jump to it.
HIDDEN void send_uncached(void);

// The messenger, typed for the messages that the runtime itself sends.
#define SEND(result, receiver, selector) ((result(*)(id, SEL))objc_msgSend)((id)(receiver), selector)
#define SEND_WITH(result, receiver, selector, type, argument)                                                          \
    ((result(*)(id, SEL, type))objc_msgSend)((id)(receiver), selector, argument)

// Seeing the methods of an object's birth and death being entered, whoever sends the message.
//
// While a trace is on, these methods are kept out of the caches. Each message for one then comes through the lookup,
// [super init] as much as [Person new], and the messenger needs no test of its own.
#pragma once

#include "class/class.h"
#include "trace/trace.h"

// +alloc, +allocWithZone:, +new, -dealloc and the init family.
bool method_trace_covers(Class cls, SEL selector);

// What a call leaves for a debugger or an unwinder to follow, on both architectures.
struct frame_record {
    const struct frame_record *outer;
    const void *return_address;
};

// Reports the method that a message is about to enter. `messenger` is the frame of the miss path.
void method_trace_enter(id receiver, SEL selector, Class cls, const struct frame_record *messenger);

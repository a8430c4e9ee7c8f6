// What differs between processors, short of the messenger. Each file defines:
//
//   cpu_relax()                  a pause within a spin
//   cpu_caller_may_claim(at)     whether the code at a return address looks like ARC claiming a returned object
//   cpu_caller_will_claim(at, f) whether it surely is, given the claiming functions as a NULL-terminated list
//   CPU_POINTER_TAG              the bits in which malloc may tag a pointer, and which must be kept
//   CPU_CLAIM_DISTANCE           at most how far past that address the claim's own call returns
#pragma once

#if defined(__x86_64__)
#include "base/cpu_x86_64.h"
#elif defined(__aarch64__)
#include "base/cpu_aarch64.h"
#else
#error "Russet runs on x86-64 and aarch64"
#endif

// Mach's clocks and its simplest types, for which alone many files include this. There are no ports, tasks or messages.
#ifndef _MACH_H_
#define _MACH_H_

#include <mach/mach_time.h>

typedef int boolean_t;
typedef int integer_t;
typedef unsigned int natural_t;
typedef natural_t mach_port_t;
typedef uintptr_t vm_address_t;
typedef uintptr_t vm_offset_t;
typedef uintptr_t vm_size_t;

#define MACH_PORT_NULL 0

#endif

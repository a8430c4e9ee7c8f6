// Arithmetic that stores its result, and is true if the result did not fit.
#ifndef _OS_OVERFLOW_H
#define _OS_OVERFLOW_H

#include <stdbool.h>

#define os_add_overflow(a, b, result) __builtin_add_overflow(a, b, result)
#define os_sub_overflow(a, b, result) __builtin_sub_overflow(a, b, result)
#define os_mul_overflow(a, b, result) __builtin_mul_overflow(a, b, result)

#define _OS_TWO_STEPS(first, a, b, second, c, result)                                                                  \
    __extension__({                                                                                                    \
        __typeof__(*(result)) _partial;                                                                                \
        bool _overflowed = first(a, b, &_partial);                                                                     \
        (bool)(second(_partial, c, result) || _overflowed);                                                            \
    })
#define os_add3_overflow(a, b, c, result) _OS_TWO_STEPS(os_add_overflow, a, b, os_add_overflow, c, result)
#define os_mul3_overflow(a, b, c, result) _OS_TWO_STEPS(os_mul_overflow, a, b, os_mul_overflow, c, result)
#define os_add_and_mul_overflow(a, b, c, result) _OS_TWO_STEPS(os_add_overflow, a, b, os_mul_overflow, c, result)
#define os_mul_and_add_overflow(a, b, c, result) _OS_TWO_STEPS(os_mul_overflow, a, b, os_add_overflow, c, result)

#endif

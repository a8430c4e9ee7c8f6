// Foundation's MIN, MAX and ABS.
#ifndef RUSSET_DARWIN_MIN_MAX_H
#define RUSSET_DARWIN_MIN_MAX_H

// These evaluate each argument once. The counter keeps the variables of nested uses apart.
#define _NS_CHOOSE(a, comparison, b, unique) _NS_CHOOSE_(a, comparison, b, unique)
#define _NS_CHOOSE_(a, comparison, b, unique)                                                                          \
    __extension__({                                                                                                    \
        __typeof__(a) _first##unique = (a);                                                                            \
        __typeof__(b) _second##unique = (b);                                                                           \
        _first##unique comparison _second##unique ? _first##unique : _second##unique;                                  \
    })
#ifndef MIN
#define MIN(a, b) _NS_CHOOSE(a, <, b, __COUNTER__)
#endif
#ifndef MAX
#define MAX(a, b) _NS_CHOOSE(a, >, b, __COUNTER__)
#endif
#ifndef ABS
#define ABS(a)                                                                                                         \
    __extension__({                                                                                                    \
        __typeof__(a) _signed = (a);                                                                                   \
        _signed < 0 ? -_signed : _signed;                                                                              \
    })
#endif

#endif

// Foundation's MIN, MAX and ABS.
#ifndef RUSSET_DARWIN_MIN_MAX_H
#define RUSSET_DARWIN_MIN_MAX_H

// These evaluate each argument once.
// MIN and MAX of constants are constants, so they call functions: a statement expression cannot stand outside one.
#if defined(__cplusplus) && __cplusplus >= 201103L
extern "C++" template <class T> constexpr T _ns_choose(T first, T second, bool least) {
    return (least ? first < second : first > second) ? first : second;
}
extern "C++" template <class T> T _ns_plain_type(T);
#define _NS_CHOOSE(a, b, least) _ns_choose<decltype(_ns_plain_type(true ? (a) : (b)))>(a, b, least)
#else
#define _NS_DEFINE_CHOOSE(type)                                                                                        \
    __attribute__((overloadable, always_inline, unused)) static __inline__ type _ns_choose(type a, type b,             \
                                                                                           int least) {                \
        return (least ? a < b : a > b) ? a : b;                                                                        \
    }
// clang-format off
_NS_DEFINE_CHOOSE(int) _NS_DEFINE_CHOOSE(long) _NS_DEFINE_CHOOSE(long long) _NS_DEFINE_CHOOSE(__int128_t)
_NS_DEFINE_CHOOSE(unsigned) _NS_DEFINE_CHOOSE(unsigned long) _NS_DEFINE_CHOOSE(unsigned long long)
_NS_DEFINE_CHOOSE(__uint128_t) _NS_DEFINE_CHOOSE(float) _NS_DEFINE_CHOOSE(double) _NS_DEFINE_CHOOSE(long double)
_NS_DEFINE_CHOOSE(const volatile void *)
#ifdef __OBJC__
_NS_DEFINE_CHOOSE(id)
#endif
// clang-format on
#define _NS_CHOOSE(a, b, least) _NS_CHOOSE_AS(__typeof__(1 ? (a) : (b)), a, b, least)
#define _NS_CHOOSE_AS(type, a, b, least)                                                                               \
    __builtin_choose_expr(__builtin_constant_p(a) && __builtin_constant_p(b),                                          \
                          (least) == ((type)(a) < (type)(b)) ? (a) : (b),                                              \
                          (type)_ns_choose((type)(a), (type)(b), least))
#endif
#ifndef MIN
#define MIN(a, b) _NS_CHOOSE(a, b, 1)
#endif
#ifndef MAX
#define MAX(a, b) _NS_CHOOSE(a, b, 0)
#endif
#ifndef ABS
#define ABS(a)                                                                                                         \
    __extension__({                                                                                                    \
        __typeof__(a) _signed = (a);                                                                                   \
        _signed < 0 ? -_signed : _signed;                                                                              \
    })
#endif

#endif

// How the headers of this folder declare their functions.
#ifndef RUSSET_DARWIN_LINKAGE_H
#define RUSSET_DARWIN_LINKAGE_H

#ifdef __cplusplus
#define _DARWIN_EXTERN extern "C"
#else
#define _DARWIN_EXTERN extern
#endif

#define _DARWIN_EXPORT _DARWIN_EXTERN __attribute__((__visibility__("default")))
#define _DARWIN_INLINE static __inline__ __attribute__((__unused__))

// For a name that has several forms, of which the system or the program may declare one in the ordinary way.
#define _DARWIN_OVERLOAD __attribute__((__overloadable__))

// For a function that portable programs often define for themselves, even as static. Ours is an overload, and
// `volatile` on its pointers makes it the worse match, so the program's own neither clashes with it nor loses to it.
#define _DARWIN_YIELDS(symbol) __asm__(#symbol) _DARWIN_OVERLOAD __attribute__((__visibility__("default")))

#endif

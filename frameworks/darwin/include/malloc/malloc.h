// The sizes of blocks of memory. There are no zones.
#ifndef _MALLOC_MALLOC_H_
#define _MALLOC_MALLOC_H_

#include <darwin/linkage.h>
#include <stddef.h>
#include <stdlib.h>

/// The bytes set aside for an object or a block from malloc. It is 0 for NULL, a tagged pointer, static memory such as
/// a class or a literal, and this thread's stack. Unlike on a Mac, no other address may be passed.
_DARWIN_EXPORT size_t malloc_size(const void *block);

/// A size, not less than this one, that wastes nothing when it is asked of malloc.
_DARWIN_EXPORT size_t malloc_good_size(size_t size);

#endif

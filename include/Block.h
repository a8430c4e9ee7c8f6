// Blocks. A block starts on the stack, or in static memory if it captures nothing; a copy moves it to the heap.
#ifndef _Block_H_
#define _Block_H_

#include <stdbool.h>
#include <stddef.h>

#ifndef BLOCK_EXPORT
#ifdef __cplusplus
#define BLOCK_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define BLOCK_EXPORT extern __attribute__((visibility("default")))
#endif
#endif

/// Copies a stack block to the heap, or retains a heap block. Balance it with _Block_release.
BLOCK_EXPORT void *_Block_copy(const void *block);

/// Releases a heap block; the last release frees it and what it captured.
BLOCK_EXPORT void _Block_release(const void *block);

/// The same two with the block's type kept. They are variadic because a block literal may hold commas.
#define Block_copy(...) ((__typeof__(__VA_ARGS__))_Block_copy((const void *)(__VA_ARGS__)))
#define Block_release(...) _Block_release((const void *)(__VA_ARGS__))

/// The bytes that the block takes up, with what it has captured.
BLOCK_EXPORT size_t Block_size(void *block);

/// Whether the compiler recorded the block's signature.
BLOCK_EXPORT bool _Block_has_signature(void *block);

/// The encoded types of the block's result and arguments, or NULL.
BLOCK_EXPORT const char *_Block_signature(void *block);

/// Whether the block returns a structure in memory.
BLOCK_EXPORT bool _Block_use_stret(void *block);

/// Retains a heap block and returns true, unless its last release has begun.
BLOCK_EXPORT bool _Block_tryRetain(const void *block);

/// Whether a heap block's last release has begun.
BLOCK_EXPORT bool _Block_isDeallocating(const void *block);

/// Called by compiled code to copy one captured object, block or __block variable; the flags say which.
BLOCK_EXPORT void _Block_object_assign(void *destination, const void *object, const int flags);

/// Called by compiled code to undo _Block_object_assign.
BLOCK_EXPORT void _Block_object_dispose(const void *object, const int flags);

/// The classes of blocks on the stack, in static memory and on the heap.
BLOCK_EXPORT void *_NSConcreteStackBlock[32];
BLOCK_EXPORT void *_NSConcreteGlobalBlock[32];
BLOCK_EXPORT void *_NSConcreteMallocBlock[32];

#endif

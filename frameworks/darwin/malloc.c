// malloc_size. Objects have a heap of their own, and glibc would crash if it were asked about memory that is not its.
#include <malloc/malloc.h>
#include <russet/russet.h>

#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>

enum { MALLOC_ALIGNMENT = 16 };

static bool is_static(const void *address) {
    struct dl_find_object image;
    return _dl_find_object((void *)address, &image) == 0;
}

static bool is_on_own_stack(const void *address) {
    uintptr_t top = (uintptr_t)pthread_get_stackaddr_np(pthread_self());
    return top - (uintptr_t)address <= pthread_get_stacksize_np(pthread_self()) &&
           address >= __builtin_frame_address(0);
}

size_t malloc_size(const void *block) {
    if (!block || (uintptr_t)block % MALLOC_ALIGNMENT || is_static(block) || is_on_own_stack(block)) return 0;
    size_t size = russet_allocation_size((id)block);
    return size ? size : malloc_usable_size((void *)block);
}

// glibc's blocks are multiples of 16 bytes, and at least 32, of which a word is its own.
size_t malloc_good_size(size_t size) {
    size_t good = ((size + sizeof size + MALLOC_ALIGNMENT - 1) & -MALLOC_ALIGNMENT) - sizeof size;
    if (size > SIZE_MAX - 2 * MALLOC_ALIGNMENT) return size;
    return good < 24 ? 24 : good;
}

// test: white-box no-root once native
// The heap on a system whose pages are larger than this one's.
#include "filled.h"

#include "base/os.h"
#include "heap/verify.h"

#include <sys/mman.h>
#include <unistd.h>

static size_t pretended_page_size;

// Stands in for the C library's, on a system with larger pages. It wipes all that such a kernel would.
int madvise(void *address, size_t size, int advice) {
    if (advice != MADV_DONTNEED || !pretended_page_size) return 0;
    CHECK_EQ((uintptr_t)address % pretended_page_size, 0);
    memset(address, 0, round_up(size, pretended_page_size));
    return 0;
}

extern long __sysconf(int name);

long sysconf(int name) {
    return name == _SC_PAGESIZE && pretended_page_size ? (long)pretended_page_size : __sysconf(name);
}

// Giving a page back must spare the segment's header, which shares an OS page with the first blocks, and its
// neighbours.
static void empty_every_other_page(size_t page_size) {
    pretended_page_size = page_size;
    CHECK_EQ(os_page_size(), page_size);
    enum { BLOCKS = 3 * SEGMENT_SIZE / HEAP_SMALL_MAX };
    static unsigned char *blocks[BLOCKS];
    for (size_t i = 0; i < BLOCKS; i++) blocks[i] = make_block(HEAP_SMALL_MAX, 7);
    size_t wiped = 0;
    for (size_t parity = 0; parity < 2; parity++) {
        for (size_t i = 0; i < BLOCKS; i++)
            if (page_index_of(blocks[i]) % 2 == parity) check_and_free(blocks[i], HEAP_SMALL_MAX, 7);
        for (size_t i = 0; parity == 0 && i < BLOCKS; i++) wiped += blocks[i][100] == 0;
        verify_this_heap();
    }
    CHECK(wiped > BLOCKS / 4);
}

TEST(os_pages_of_16_kib) { empty_every_other_page(16 << 10); }

TEST(os_pages_of_64_kib) { empty_every_other_page(64 << 10); }

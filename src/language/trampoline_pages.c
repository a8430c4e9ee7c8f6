// The code is mapped from the file that the runtime was loaded from, which any policy that let it load allows. Two
// other ways serve when that file has been replaced or cannot be opened.
#include "language/trampoline_pages.h"

#include "base/os.h"
#include "base/report.h"
#include "language/trampoline_table.h"

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

extern HIDDEN const char trampoline_table[TRAMPOLINE_TABLE_SIZE];

// The pages that are to hold a copy. The table need not be aligned: a copy starts as far into a page as it does.
struct code_pages {
    char *start;
    size_t size;
    size_t skew;
};

struct file_place {
    const char *path;
    off_t offset;
};

static int find_table_in_image(struct dl_phdr_info *image, size_t size, void *result) {
    (void)size;
    for (size_t i = 0; i < image->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &image->dlpi_phdr[i];
        uintptr_t offset = (uintptr_t)trampoline_table - (image->dlpi_addr + segment->p_vaddr);
        if (segment->p_type != PT_LOAD || offset >= segment->p_filesz) continue;
        const char *path = image->dlpi_name[0] ? image->dlpi_name : "/proc/self/exe";
        *(struct file_place *)result = (struct file_place){path, (off_t)(segment->p_offset + offset)};
        return 1;
    }
    return 0;
}

// The file may not be the one that was loaded, so it is only believed if the table is there.
static bool map_from(int file, off_t offset, const struct code_pages *pages) {
    struct stat status;
    return fstat(file, &status) == 0 && status.st_size >= offset + TRAMPOLINE_TABLE_SIZE &&
           mmap(pages->start, pages->size, PROT_READ | PROT_EXEC, MAP_PRIVATE | MAP_FIXED, file,
                offset - (off_t)pages->skew) != MAP_FAILED &&
           memcmp(pages->start + pages->skew, trampoline_table, TRAMPOLINE_TABLE_SIZE) == 0;
}

static bool map_from_own_file(const struct code_pages *pages) {
    struct file_place place;
    int file = dl_iterate_phdr(find_table_in_image, &place) ? open(place.path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0) return false;
    bool mapped = map_from(file, place.offset, pages);
    close(file);
    return mapped;
}

// Needs no file descriptor, but is refused where written memory may never become code.
static bool copy_then_protect(const struct code_pages *pages) {
    const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED;
    if (mmap(pages->start, pages->size, PROT_READ | PROT_WRITE, flags, -1, 0) == MAP_FAILED) return false;
    memcpy(pages->start + pages->skew, trampoline_table, TRAMPOLINE_TABLE_SIZE);
    __builtin___clear_cache(pages->start, pages->start + pages->size);
    return mprotect(pages->start, pages->size, PROT_READ | PROT_EXEC) == 0;
}

static bool map_from_memory_file(const struct code_pages *pages) {
    int file = memfd_create("russet-trampolines", MFD_CLOEXEC);
    if (file < 0) return false;
    off_t offset = (off_t)pages->skew;
    bool mapped = pwrite(file, trampoline_table, TRAMPOLINE_TABLE_SIZE, offset) == TRAMPOLINE_TABLE_SIZE &&
                  map_from(file, offset, pages);
    close(file);
    return mapped;
}

char *trampoline_pages_map(void) {
    size_t page = os_page_size(), skew = (uintptr_t)trampoline_table % page;
    size_t blocks_size = round_up(skew + TRAMPOLINE_COUNT * sizeof(void *), page);
    size_t code_size = round_up(skew + TRAMPOLINE_TABLE_SIZE, page);

    char *region =
        mmap(NULL, TRAMPOLINE_DISTANCE + code_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (region == MAP_FAILED) fatal("out of memory: imp_implementationWithBlock needs pages for its code");
    if (blocks_size < TRAMPOLINE_DISTANCE) os_unmap(region + blocks_size, TRAMPOLINE_DISTANCE - blocks_size);

    const struct code_pages pages = {region + TRAMPOLINE_DISTANCE, code_size, skew};
    if (!map_from_own_file(&pages) && !copy_then_protect(&pages) && !map_from_memory_file(&pages))
        fatal("imp_implementationWithBlock cannot map its code: %s", strerror(errno));
    return pages.start + skew;
}

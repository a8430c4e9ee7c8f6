#include "inspect/trace_store.h"

#include "base/lock.h"
#include "base/table.h"
#include "inspect/image_path.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

static struct file {
    struct russet_trace_header header;
    struct russet_trace_module modules[RUSSET_TRACE_MAX_MODULES];
    struct russet_trace_node nodes[RUSSET_TRACE_MAX_NODES];
    struct russet_trace_span spans[RUSSET_TRACE_MAX_SPANS];
    char texts[RUSSET_TRACE_MAX_TEXT_BYTES];
} * file;

static struct table node_by_key, listed_modules;

// Returns an error number. The flock lasts as long as the mapping, and keeps a second process from emptying the file.
// The disk space is claimed now, since a mapping that outgrew it would crash the program.
static int map_file(int descriptor) {
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) != 0 || ftruncate(descriptor, 0) != 0) return errno;
    int error = posix_fallocate(descriptor, 0, sizeof *file);
    if (error) return error;
    void *mapping = mmap(NULL, sizeof *file, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    if (mapping == MAP_FAILED) return errno;
    file = mapping;
    return 0;
}

bool trace_store_open(const char *path) {
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    int error = map_file(descriptor);
    if (descriptor >= 0) close(descriptor);
    if (error) {
        report("cannot trace to %s: %s", path, error == EWOULDBLOCK ? "another process is doing so" : strerror(error));
        return false;
    }
    file->header = (struct russet_trace_header){
        .magic = RUSSET_TRACE_MAGIC,
        .version = RUSSET_TRACE_VERSION,
        .process = (uint32_t)getpid(),
        .modules = {offsetof(struct file, modules), 0},
        .nodes = {offsetof(struct file, nodes), 0},
        .spans = {offsetof(struct file, spans), 0},
        .texts = {offsetof(struct file, texts), 1},
    };
    return true;
}

void trace_store_close_in_child(void) {
    munmap(file, sizeof *file);
    file = NULL;
}

struct russet_trace_header *trace_store_header(void) {
    return file ? &file->header : NULL;
}

static uint32_t take_in(struct russet_trace_array *array, size_t more) {
    lock_assert_held(locks.trace_lock);
    atomic_signal_fence(memory_order_release);
    array->count += (uint32_t)more;
    atomic_signal_fence(memory_order_seq_cst);
    return array->count;
}

uint32_t trace_store_find_node_locked(uint64_t key) {
    lock_assert_held(locks.trace_lock);
    return (uint32_t)(uintptr_t)table_get(&node_by_key, key | 1);
}

bool trace_store_has_room_for_node_locked(void) {
    lock_assert_held(locks.trace_lock);
    enum { TEXTS_OF_A_NODE = 5 }; // its own three, and the paths of two modules
    return file->header.nodes.count < RUSSET_TRACE_MAX_NODES &&
           file->header.texts.count < sizeof file->texts - TEXTS_OF_A_NODE * (RUSSET_TRACE_MAX_TEXT_LENGTH + 1) &&
           table_try_reserve(&node_by_key, 1);
}

uint32_t trace_store_add_node_locked(uint64_t key, const struct russet_trace_node *node) {
    lock_assert_held(locks.trace_lock);
    file->nodes[file->header.nodes.count] = *node;
    uint32_t number = take_in(&file->header.nodes, 1);
    table_insert(&node_by_key, key | 1)->number = number;
    return number;
}

struct russet_trace_node *trace_store_node(uint32_t number) {
    return &file->nodes[number - 1];
}

uint32_t trace_store_add_span_locked(const struct russet_trace_span *span) {
    lock_assert_held(locks.trace_lock);
    if (file->header.spans.count == RUSSET_TRACE_MAX_SPANS) return 0;
    file->spans[file->header.spans.count] = *span;
    return take_in(&file->header.spans, 1);
}

struct russet_trace_span *trace_store_span(uint32_t number) {
    return &file->spans[number - 1];
}

uint32_t trace_store_add_text_locked(const char *text) {
    lock_assert_held(locks.trace_lock);
    uint32_t offset = file->header.texts.count;
    size_t length = strnlen(text, RUSSET_TRACE_MAX_TEXT_LENGTH);
    if (!length || length >= sizeof file->texts - offset) return 0;
    memcpy(&file->texts[offset], text, length);
    take_in(&file->header.texts, length + 1);
    return offset;
}

void trace_store_add_module_locked(uint64_t address) {
    lock_assert_held(locks.trace_lock);
    struct dl_find_object found; // unlike dladdr, this takes none of the dynamic linker's locks
    if (_dl_find_object((void *)address, &found) != 0 || file->header.modules.count == RUSSET_TRACE_MAX_MODULES) return;
    struct table_entry *listed = table_insert(&listed_modules, (uintptr_t)found.dlfo_map_start);
    if (listed->number++) return;
    const struct link_map *module = found.dlfo_link_map;
    static struct table paths;
    char *path = image_path_copy(&paths, module->l_name, found.dlfo_map_start);
    file->modules[file->header.modules.count] =
        (struct russet_trace_module){module->l_addr, trace_store_add_text_locked(path ? path : module->l_name)};
    take_in(&file->header.modules, 1);
    free(path);
}

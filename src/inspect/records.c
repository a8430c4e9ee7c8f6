#include "inspect/records.h"

#include "inspect/image_path.h"

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <stdlib.h>
#include <unistd.h>

enum { RECORDS_VERSION = 1 };

// A failure leaves the records without their end, which the command reports.
void records_flush(struct records *records) {
    for (size_t done = 0; done < records->length;) {
        ssize_t written = write(records->file, records->buffer + done, records->length - done);
        if (written < 0 && errno != EINTR) break;
        if (written > 0) done += (size_t)written;
    }
    records->length = 0;
}

static void put(struct records *records, char character) {
    if (records->length == sizeof records->buffer) records_flush(records);
    records->buffer[records->length++] = character;
}

static void put_text(struct records *records, const char *text) {
    for (; *text; text++) put(records, (char)((unsigned char)*text < ' ' ? '?' : *text));
}

// printf is not for signal handlers.
static void put_number(struct records *records, size_t number) {
    size_t power = 1;
    while (number / power >= 10) power *= 10;
    for (; power; power /= 10) put(records, (char)('0' + number / power % 10));
}

void records_add(struct records *records, const char *kind, const size_t *numbers, size_t count, const char *text) {
    put_text(records, kind);
    for (size_t i = 0; i < count; i++) {
        put(records, ' ');
        put_number(records, numbers[i]);
    }
    if (text) {
        put_text(records, " :");
        put_text(records, text);
    }
    put(records, '\n');
}

void records_begin(struct records *records, int file) {
    records->file = file;
    records->length = 0;
    records_add(records, "russet-memory", &(size_t){RECORDS_VERSION}, 1, NULL);
}

// The file is opened afresh each time, since a program may close descriptors that it does not know.
void records_open(struct records *records, const char *path) {
    records_begin(records, open(path, O_WRONLY | O_APPEND | O_CLOEXEC));
}

void records_close(struct records *records) {
    records_flush(records);
    close(records->file);
}

void records_add_stack(struct records *records, const struct stack *stack) {
    records_add(records, "stack", stack ? stack->frames : NULL, stack ? stack->depth : 0, NULL);
}

struct listing {
    struct records *records;
    struct table paths;
};

static int add_module(struct dl_phdr_info *module, size_t size, void *context) {
    (void)size;
    struct listing *listing = context;
    char *path = image_path_copy(&listing->paths, module->dlpi_name, (void *)module->dlpi_phdr);
    if (path) records_add(listing->records, "module", &(size_t){module->dlpi_addr}, 1, path);
    free(path);
    return 0;
}

void records_add_modules(struct records *records) {
    struct listing listing = {records, {0}};
    dl_iterate_phdr(add_module, &listing);
    image_path_forget(&listing.paths);
}

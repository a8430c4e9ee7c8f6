// The start object's note holds the distance from itself to the record. Tools may rearrange notes after the compiler
// has laid them out, so neither the layout of the note's segment nor that distance is taken on trust.
#include "loader/note.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>
#include <sys/param.h>

struct note {
    ElfW(Nhdr) header;
    char name[8]; // padded to a multiple of four
    int32_t distance;
    uint32_t version; // the record's; absent from the notes of version 1
};

struct span {
    uintptr_t start, end;
};

// The part of a segment that came from the file.
static struct span span_of(const struct dl_phdr_info *image, const ElfW(Phdr) * segment) {
    uintptr_t start = image->dlpi_addr + segment->p_vaddr;
    return (struct span){start, start + segment->p_filesz};
}

// This searches, where it could step from note to note, because mold puts notes that are padded to four bytes and to
// eight into one segment.
static const struct note *find_note(const struct dl_phdr_info *image) {
    for (const ElfW(Phdr) *segment = image->dlpi_phdr; segment < image->dlpi_phdr + image->dlpi_phnum; segment++) {
        if (segment->p_type != PT_NOTE) continue;
        struct span span = span_of(image, segment);
        for (uintptr_t at = span.start; at + offsetof(struct note, version) <= span.end; at += alignof(struct note)) {
            const struct note *note = (const void *)at;
            if (note->header.n_namesz == sizeof IMAGE_NOTE_NAME && note->header.n_type == IMAGE_NOTE_TYPE &&
                memcmp(note->name, IMAGE_NOTE_NAME, sizeof IMAGE_NOTE_NAME) == 0)
                return note;
        }
    }
    return NULL;
}

static uint32_t version_in(const struct note *note) {
    return note->header.n_descsz > sizeof note->distance ? note->version : 1;
}

// A search reads other variables, and the padding that a sanitizer puts between them.
__attribute__((no_sanitize("address", "thread"))) static bool is_record(struct span data, uintptr_t address,
                                                                        uint32_t version) {
    const struct image_record *record = (const void *)address;
    size_t size = version == 1 ? offsetof(struct image_record, self) : sizeof *record;
    if (address + size > data.end) return false;
    return record->version == version && (version == 1 || record->self == record);
}

// The first record that starts between two addresses.
static struct image_record *find_record(const struct dl_phdr_info *image, struct span where, uint32_t version) {
    for (const ElfW(Phdr) *segment = image->dlpi_phdr; segment < image->dlpi_phdr + image->dlpi_phnum; segment++) {
        if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_W)) continue;
        struct span data = span_of(image, segment);
        uintptr_t step = alignof(struct image_record), first = roundup(MAX(where.start, data.start), step);
        for (uintptr_t at = first; at < MIN(where.end, data.end); at += step)
            if (is_record(data, at, version)) return (struct image_record *)at;
    }
    return NULL;
}

struct image_record *note_find_record(const struct dl_phdr_info *image) {
    const struct note *note = find_note(image);
    if (!note) return NULL;
    uint32_t version = version_in(note);
    uintptr_t address = (uintptr_t)&note->distance + note->distance;
    struct image_record *record = find_record(image, (struct span){address, address + 1}, version);
    if (record || version == 1) return record;

    // The note has been moved, as patchelf does to make room for a longer run path. The record never is.
    return find_record(image, (struct span){0, UINTPTR_MAX}, version);
}

#include "archive.h"

#include "common/process.h"
#include "common/support.h"
#include "library.h"

#include <ar.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>

// A thin archive has only its tables; its members stay in their own files. libelf cannot read one, so the format is
// read here.
#define THIN_ARMAG "!<thin>\n"

struct link {
    struct words words;    // The line so far.
    struct words folders;  // Where -l looks.
    struct words archives; // Those already read: a member may be linked only once.
    bool prefers_archives; // -static or -Bstatic is in force.
    bool whole_archive;    // So is --whole-archive, which needs no help.
};

// An ELF object names the sections that list its classes and categories. LTO's bitcode names the lists themselves.
static bool holds_objc(const char *bytes, size_t size) {
    static const char *const marks[] = {"objc_classlist", "objc_catlist", "OBJC_LABEL_CLASS_$", "OBJC_LABEL_CATEGORY_$",
                                        NULL};
    for (const char *const *mark = marks; *mark; mark++) {
        if (memmem(bytes, size, *mark, strlen(*mark))) return true;
    }
    return false;
}

// A header holds "name/", or "/offset" into the table of long names, where each ends with "/\n".
static const char *member_name(const struct ar_hdr *header, const char *long_names, size_t long_names_size) {
    const char *field = text_format("%.*s", (int)sizeof header->ar_name, header->ar_name);
    if (field[0] != '/') return text_format("%.*s", (int)strcspn(field, "/"), field);
    size_t offset = strtoul(field + 1, NULL, 10);
    if (offset >= long_names_size) return NULL;
    const char *end = memmem(long_names + offset, long_names_size - offset, "/\n", 2);
    return end ? text_format("%.*s", (int)(end - long_names - offset), long_names + offset) : NULL;
}

static void load_member(struct link *link, const char *name, const char *bytes, size_t size) {
    if (!holds_objc(bytes, size)) return;
    const char *copy = scratch_path(text_format("%zu-%.200s", link->words.count, basename(text_format("%s", name))));
    file_write(copy, bytes, size);
    WORDS_ADD(&link->words, "-Xlinker", copy);
}

static void load_thin_member(struct link *link, const char *archive, const char *name) {
    const char *path = name[0] == '/' ? name : text_format("%s/%s", dirname(text_format("%s", archive)), name);
    size_t size = 0;
    char *bytes = file_read(path, &size);
    load_member(link, name, bytes, size);
    free(bytes);
}

static void load_members(struct link *link, const char *path, const char *bytes, size_t size, bool thin) {
    const char *long_names = NULL;
    size_t long_names_size = 0;
    for (size_t at = SARMAG; at < size;) {
        const struct ar_hdr *header = (const struct ar_hdr *)(bytes + at);
        at += sizeof *header;
        if (at > size || memcmp(header->ar_fmag, ARFMAG, 2) != 0) fail("%s: the archive is damaged", path);
        bool is_table = header->ar_name[0] == '/' && (header->ar_name[1] < '0' || header->ar_name[1] > '9');
        size_t length = thin && !is_table ? 0 : strtoul(header->ar_size, NULL, 10);
        if (length > size - at) fail("%s: the archive is cut short", path);

        if (!is_table) {
            const char *name = member_name(header, long_names, long_names_size);
            if (!name) fail("%s: the archive is damaged", path);
            if (thin)
                load_thin_member(link, path, name);
            else
                load_member(link, name, bytes + at, length);
        } else if (header->ar_name[1] == '/') {
            long_names = bytes + at;
            long_names_size = length;
        }
        at += length + length % 2;
    }
}

// What is missing or no archive is left for the linker to judge.
static void load_archive(struct link *link, const char *path) {
    if (!path || link->whole_archive || !text_ends_with(path, ".a") || !file_exists(path)) return;
    const char *identity = allocated(realpath(path, NULL));
    if (link->archives.count && text_is_among(identity, link->archives.items)) return;
    WORDS_ADD(&link->archives, identity);

    size_t size = 0;
    char *bytes = file_read(path, &size);
    bool thin = text_after(bytes, THIN_ARMAG);
    if (thin || text_after(bytes, ARMAG)) load_members(link, path, bytes, size, thin);
    free(bytes);
}

static void load_library(struct link *link, const char *name) {
    load_archive(link, library_find(&link->folders, name, link->prefers_archives));
}

// Returns false for -ObjC, which a GNU linker would read as an optimization level.
static bool read_linker_word(struct link *link, const char *word) {
    if (text_equals(word, "-Bstatic")) link->prefers_archives = true;
    if (text_equals(word, "-Bdynamic")) link->prefers_archives = false;
    if (text_ends_with(word, "-whole-archive")) link->whole_archive = !text_ends_with(word, "-no-whole-archive");
    if (text_after(word, "-l")) load_library(link, word + 2);
    if (word[0] != '-') load_archive(link, word);
    return !text_equals(word, "-ObjC");
}

static void add_linker_word(struct link *link, const char *word) {
    if (read_linker_word(link, word)) clang_add_linker_word(&link->words, word);
}

static bool asks_for_objc(const struct words *words) {
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        if (text_equals(word, "-ObjC")) return true;
        if (text_after(word, "-Wl,") && (text_ends_with(word, ",-ObjC") || strstr(word, ",-ObjC,"))) return true;
    }
    return false;
}

void archive_load_objc_members(struct clang_line *line) {
    if (!asks_for_objc(&line->words)) return;
    struct link link = {.folders = library_folders(&line->words), .prefers_archives = line->fully_static};
    for (size_t i = 0; i < line->words.count; i++) {
        const char *word = line->words.items[i];
        const char *value = clang_option_takes_value(word) ? line->words.items[++i] : NULL;
        if (text_after(word, "-Wl,")) {
            char *list = text_format("%s", word + strlen("-Wl,"));
            for (const char *item; (item = strsep(&list, ","));) add_linker_word(&link, item);
        } else if (value && text_equals(word, "-Xlinker")) {
            add_linker_word(&link, value);
        } else if (text_equals(word, "-ObjC")) {
            // To clang it also means that every source is Objective-C, and there may be no source.
            WORDS_ADD(&link.words, QUIET_BEGIN, word, QUIET_END);
        } else {
            if (text_after(word, "-l")) load_library(&link, value ? value : word + 2);
            if (word[0] != '-') load_archive(&link, word);
            WORDS_ADD(&link.words, word);
            if (value) WORDS_ADD(&link.words, value);
        }
    }
    line->words = link.words;
}

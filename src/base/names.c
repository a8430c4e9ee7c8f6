// Open addressing with linear probing, like table.c, but a key is a string and its hash is kept.
#include "base/names.h"

#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

static uint64_t word_at(const char *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

// A word at a time, because start-up hashes every selector that any image names. The last word overlaps the one before.
static uint32_t hash_of(const char *name) {
    size_t length = strlen(name);
    uint64_t hash = length, last = 0;
    if (length >= sizeof last) {
        for (size_t at = 0; at + sizeof last < length; at += sizeof last) hash = mix(hash, word_at(name + at));
        last = word_at(name + length - sizeof last);
    } else {
        for (size_t at = 0; at < length; at++) last = last << CHAR_BIT | (unsigned char)name[at];
    }
    return (uint32_t)mix(mix(hash, last), 0) | 0x80000000U;
}

// The name's place, or the empty one where it would go.
static size_t probe(const struct names *names, const char *name, uint32_t hash) {
    size_t mask = names->capacity - 1, index = hash & mask;
    while (names->hashes[index] && (names->hashes[index] != hash || strcmp(names->entries[index].name, name) != 0))
        index = (index + 1) & mask;
    return index;
}

// For a name that is not in the map.
static void place(struct names *names, struct name_entry entry, uint32_t hash) {
    size_t mask = names->capacity - 1, index = hash & mask;
    while (names->hashes[index]) index = (index + 1) & mask;
    names->entries[index] = entry;
    names->hashes[index] = hash;
}

void names_reserve(struct names *names, size_t more) {
    size_t capacity = names->capacity ? names->capacity : 64;
    while (4 * (names->count + more) > 3 * capacity) capacity *= 2;
    if (capacity == names->capacity) return;

    struct names fresh = {memory_alloc(capacity, sizeof *fresh.entries), memory_alloc(capacity, sizeof *fresh.hashes),
                          names->count, capacity};
    for (size_t i = 0; i < names->capacity; i++)
        if (names->hashes[i]) place(&fresh, names->entries[i], names->hashes[i]);
    names_destroy(names);
    *names = fresh;
}

void names_destroy(struct names *names) {
    free(names->entries);
    free(names->hashes);
    *names = (struct names){0};
}

void *names_get(const struct names *names, const char *name) {
    if (!names->count) return NULL;
    size_t index = probe(names, name, hash_of(name));
    return names->hashes[index] ? names->entries[index].value : NULL;
}

struct name_entry *names_insert(struct names *names, const char *name) {
    if (4 * (names->count + 1) > 3 * names->capacity) names_reserve(names, 1);
    uint32_t hash = hash_of(name);
    size_t index = probe(names, name, hash);
    if (!names->hashes[index]) {
        names->entries[index] = (struct name_entry){name, NULL};
        names->hashes[index] = hash;
        names->count++;
    }
    return &names->entries[index];
}

void names_remove(struct names *names, const char *name) {
    if (!names->count) return;
    size_t mask = names->capacity - 1, index = probe(names, name, hash_of(name));
    if (!names->hashes[index]) return;
    names->hashes[index] = 0;
    names->count--;
    // The entries that follow may have been pushed past this place.
    for (index = (index + 1) & mask; names->hashes[index]; index = (index + 1) & mask) {
        uint32_t hash = names->hashes[index];
        names->hashes[index] = 0;
        place(names, names->entries[index], hash);
    }
}

// The format is clang's: a header, a hash table that is probed linearly, and the strings that it points into.
#import "HeaderMap.h"

struct header {
    uint32_t magic;
    uint16_t version, reserved;
    uint32_t strings_offset, entry_count, bucket_count, longest_value;
};

// Offsets of strings. A path is a prefix and a suffix, and a key of zero marks a free bucket.
struct bucket {
    uint32_t key, prefix, suffix;
};

static uint32_t hash_of(const char *name) {
    uint32_t hash = 0;
    for (; *name; name++) hash += 13 * (uint32_t)(*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name);
    return hash;
}

static uint32_t add_string(NSMutableData *strings, const char *string) {
    uint32_t offset = (uint32_t)strings.length;
    [strings appendBytes:string length:strlen(string) + 1];
    return offset;
}

// Similar names all hash to a few places. `skips` says how far past a bucket all are taken, which keeps this linear.
static uint32_t take_bucket(uint32_t *skips, uint32_t index, uint32_t mask) {
    while (skips[index]) {
        uint32_t next = (index + skips[index]) & mask;
        skips[index] += skips[next];
        index = next;
    }
    skips[index] = 1;
    return index;
}

NSData *header_map(NSDictionary<NSString *, NSString *> *paths) {
    struct header header = {
        .magic = 0x686d6170 /* "hmap" */, .version = 1, .entry_count = (uint32_t)paths.count, .bucket_count = 8};
    while (header.bucket_count < 2 * header.entry_count) header.bucket_count *= 2;
    header.strings_offset = sizeof header + header.bucket_count * sizeof(struct bucket);

    NSMutableData *map = [NSMutableData dataWithLength:header.strings_offset],
                  *strings = [NSMutableData dataWithLength:1];
    struct bucket *buckets = (struct bucket *)((char *)map.mutableBytes + sizeof header);
    uint32_t *skips = calloc(header.bucket_count, sizeof *skips), mask = header.bucket_count - 1,
             empty = add_string(strings, "");
    for (NSString *name in paths) {
        const char *path = paths[name].UTF8String;
        struct bucket *bucket = &buckets[take_bucket(skips, hash_of(name.UTF8String) & mask, mask)];
        bucket->key = add_string(strings, name.UTF8String);
        bucket->prefix = add_string(strings, path);
        bucket->suffix = empty;
        header.longest_value = MAX(header.longest_value, (uint32_t)strlen(path));
    }
    free(skips);
    memcpy(map.mutableBytes, &header, sizeof header);
    [map appendData:strings];
    return map;
}

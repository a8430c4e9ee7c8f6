// test: once
// The types of a method's result and arguments.
#include "check.h"
#include "seeded.h"

#include <objc/NSObject.h>
#include <objc/runtime.h>
#include <stdio.h>

static Method method_with(const char *types) {
    static int count;
    char name[32];
    snprintf(name, sizeof name, "method%d", count++);
    CHECK(class_addMethod([NSObject class], sel_registerName(name), (IMP)abort, types));
    return class_getInstanceMethod([NSObject class], sel_registerName(name));
}

static void check_copy(char *copy, const char *expected) {
    CHECK_STR(copy, expected);
    free(copy);
}

// `types` is the result and then the arguments, up to a NULL.
static void check_types(Method method, const char *const *types) {
    check_copy(method_copyReturnType(method), types[0]);
    unsigned count = 0;
    for (; types[count + 1]; count++) check_copy(method_copyArgumentType(method, count), types[count + 1]);
    CHECK_EQ(method_getNumberOfArguments(method), count);
    CHECK_EQ(method_copyArgumentType(method, count), NULL);
}

#define CHECK_TYPES(method, ...) check_types(method, (const char *const[]){__VA_ARGS__, NULL})

struct nested {
    union {
        int number;
        char bytes[4];
    } either;
    unsigned bits : 3;
    struct nested *next;
};

@interface Sample : NSObject
@end

@implementation Sample
- (struct nested)a:(const char *)a b:(void (^)(int))b c:(_Complex double)c d:(int (*)[2])d e:(inout id *)e {
    return (struct nested){0};
}
@end

TEST(the_compilers_encodings_are_split) {
    CHECK_TYPES(class_getInstanceMethod([Sample class], @selector(a:b:c:d:e:)), @encode(struct nested), "@", ":", "r*",
                "@?", "jd", "^[2i]", "N^@");
}

TEST(other_forms_are_split) {
    CHECK_TYPES(method_with("v@:"), "v", "@", ":");
    CHECK_TYPES(method_with("Vv16@+8:-4"), "Vv", "@", ":");
    CHECK_TYPES(method_with("@\"Name\"8@?<v@?<i>>0^?8"), "@\"Name\"", "@?<v@?<i>>", "^?");
    CHECK_TYPES(method_with("{f<void (int)>=i}8Ai0"), "{f<void (int)>=i}", "Ai");
    CHECK_TYPES(method_with("16@0:8"), "", "@", ":"); // a vector result
}

TEST(what_is_never_closed_runs_to_the_end) {
    CHECK_TYPES(method_with("v@{open=[2i"), "v", "@", "{open=[2i");
    CHECK_TYPES(method_with("v@\"Open"), "v", "@\"Open");
    CHECK_TYPES(method_with("v^^r"), "v", "^^r");
    CHECK_TYPES(method_with(""), "");
}

TEST(no_method_and_no_types_give_nothing) {
    CHECK_TYPES(NULL, NULL);
    CHECK_TYPES(method_with(NULL), "");
}

TEST(buffers_are_filled_as_by_strncpy) {
    Method method = method_with("^^i8{P=dd}0");
    char buffer[8] = "xxxxxxx";
    method_getReturnType(method, buffer, 6);
    CHECK(memcmp(buffer, "^^i\0\0\0x", 8) == 0);
    method_getArgumentType(method, 0, buffer, 2);
    CHECK(memcmp(buffer, "{Pi", 4) == 0);
    method_getArgumentType(method, -1U, buffer, 2);
    CHECK(memcmp(buffer, "\0\0i", 4) == 0);
    method_getReturnType(NULL, buffer, 3);
    CHECK_EQ(buffer[2], 0);
    method_getArgumentType(method, 0, NULL, 0);
}

TEST(nesting_has_no_limit) {
    enum { DEPTH = 300000 };
    static char types[3 * DEPTH + 2];
    memset(types, '^', DEPTH);
    memset(types + DEPTH, '{', DEPTH);
    memset(types + 2 * DEPTH, '}', DEPTH);
    types[3 * DEPTH] = 'i';
    Method method = method_with(types);
    types[3 * DEPTH] = '\0';
    CHECK_TYPES(method, types, "i");
}

// Writes a random type, and returns its end.
static char *put_type(char *out, int depth) {
    if (random_below(4) == 0) *out++ = random_character("rnNoORVA");
    switch (random_below(depth ? 7 : 3)) {
    case 0: return stpcpy(out, random_below(2) ? "@?" : "@\"Name\"");
    case 3: return put_type(stpcpy(out, "^"), depth - 1);
    case 4: return stpcpy(put_type(stpcpy(out, "[12"), depth - 1), "]");
    case 5: return stpcpy(put_type(put_type(stpcpy(out, "{Tag=b3"), depth - 1), depth - 1), "}");
    case 6: return stpcpy(put_type(put_type(stpcpy(out, "(?="), depth - 1), depth - 1), ")");
    default: *out = random_character("cislqCISLQfdDBv*@#:"); return out + 1;
    }
}

TEST(random_signatures_split_into_what_they_were_made_of) {
    for (int round = 0; round < 500; round++) {
        char parts[6][512] = {{0}}, whole[4096], *end = whole;
        const char *types[7] = {0};
        bool offsets = random_below(2);
        for (unsigned i = 0, count = 1 + random_below(6); i < count; i++) {
            put_type(parts[i], 4);
            types[i] = parts[i];
            end = stpcpy(stpcpy(end, parts[i]), offsets ? "24" : "");
        }
        check_types(method_with(whole), types);
    }
}

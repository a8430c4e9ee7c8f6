// test: once
// russet/encoding.h, held against the compiler's own layouts.
#include "check.h"

#include <russet/encoding.h>
#include <stdalign.h>
#include <string.h>

struct mixed {
    char tag;
    double weights[3];
    unsigned low : 3, high : 30;
    union {
        short small;
        long large;
    } value;
};

static const char mixed[] = "r{mixed=\"tag\"c\"weights\"[3d]\"low\"b3\"high\"b30\"value\"(?=sq)}16";

TEST(a_struct_has_the_compilers_size) {
    russet_type type = russet_type_read(mixed);
    CHECK(!type.problem);
    CHECK_EQ(*type.qualifiers, _C_CONST);
    CHECK_EQ(*type.start, _C_STRUCT_B);
    CHECK_STR(type.end, "16");
    CHECK(type.name_length == 5 && strncmp(type.name, "mixed", 5) == 0);
    CHECK_EQ(type.size, sizeof(struct mixed));
    CHECK_EQ(type.alignment, alignof(struct mixed));
}

TEST(a_walk_gives_each_member_its_place) {
    const size_t after_weights = offsetof(struct mixed, weights) + 3 * sizeof(double);
    const struct {
        char code;
        size_t offset, count;
    } members[] = {{_C_CHR, 0, 0},
                   {_C_ARY_B, offsetof(struct mixed, weights), 3},
                   {_C_BFLD, after_weights, 3},
                   {_C_BFLD, after_weights + sizeof(unsigned), 30},
                   {_C_UNION_B, offsetof(struct mixed, value), 0}};
    russet_type record = russet_type_read(mixed);
    russet_member member = {0};
    for (size_t i = 0; i < sizeof members / sizeof *members; i++) {
        CHECK(russet_type_next_member(&record, &member));
        CHECK_EQ(*member.type.start, members[i].code);
        CHECK_EQ(member.offset, members[i].offset);
        CHECK_EQ(member.type.count, members[i].count);
    }
    CHECK(!russet_type_next_member(&record, &member));
}

TEST(the_members_of_a_union_all_start_at_zero) {
    russet_type record = russet_type_read("(?=sq)");
    size_t sizes = 0;
    for (russet_member member = {0}; russet_type_next_member(&record, &member); sizes += member.type.size)
        CHECK_EQ(member.bit_offset, 0);
    CHECK_EQ(sizes, sizeof(short) + sizeof(long));
}

TEST(a_problem_is_named_and_placed) {
    const char *cases[][3] = {{"", "ends too soon", ""},
                              {"{a=i$}", "has an unknown type", "$}"},
                              {"[i]", "lacks a number", "i]"},
                              {"^[2ii]", "lacks a closing bracket", "[2ii]"},
                              {"@\"Open", "lacks a closing quote", "\"Open"},
                              {"[99999999[99999999i]]", "is too large", "[99999999[99999999i]]"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        russet_type type = russet_type_read(cases[i][0]);
        CHECK_STR(type.problem, cases[i][1]);
        CHECK_STR(type.problem_at, cases[i][2]);
    }
}

TEST(only_skipping_has_no_limit_on_nesting) {
    char deep[1000 + sizeof "i8"];
    memcpy((char *)memset(deep, _C_PTR, 1000) + 1000, "i8", sizeof "i8");
    CHECK_STR(russet_type_read(deep).problem, "is nested too deeply");
    CHECK_STR(russet_type_skip(deep), "8");
    CHECK_STR(russet_type_skip("{open=i"), "");
}

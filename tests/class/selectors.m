// test: once
#include "on_threads.h"
#include "reflection.h"

TEST(compiled_and_registered_selectors_are_one) {
    CHECK_EQ(sel_registerName("insert:at:"), @selector(insert:at:));
    CHECK_EQ(sel_getUid("insert:at:"), @selector(insert:at:));
    CHECK_STR(sel_getName(@selector(insert:at:)), "insert:at:");
    CHECK(sel_isEqual(sel_registerName("init"), @selector(init)));
    CHECK(!sel_isEqual(@selector(insert:at:), @selector(insert:)));
}

TEST(a_new_name_is_copied) {
    char name[] = "fleeting:";
    SEL selector = sel_registerName(name);
    memset(name, 'x', sizeof name - 1);
    CHECK_STR(sel_getName(selector), "fleeting:");
    CHECK_EQ(sel_registerName("fleeting:"), selector);
}

TEST(looking_up_registers_nothing) {
    CHECK_EQ(sel_lookUpByName("neverSeenBefore"), NULL);
    CHECK_EQ(sel_lookUpByName("neverSeenBefore"), NULL);
    SEL selector = sel_getUid("neverSeenBefore");
    CHECK(selector);
    CHECK_EQ(sel_lookUpByName("neverSeenBefore"), selector);
    CHECK_EQ(sel_lookUpByName("onlyCompiled"), @selector(onlyCompiled));
}

TEST(a_string_with_the_same_spelling_is_not_mapped) {
    char spelling[] = "init";
    CHECK(sel_isMapped(@selector(init)));
    CHECK(!sel_isMapped((SEL)(void *)spelling));
}

TEST(null_is_tolerated) {
    CHECK_STR(sel_getName(NULL), "<null selector>");
    CHECK_EQ(sel_registerName(NULL), NULL);
    CHECK_EQ(sel_lookUpByName(NULL), NULL);
    CHECK(!sel_isMapped(NULL));
}

TEST(any_text_is_a_name) {
    static char huge[200000];
    memset(huge, 'a', sizeof huge - 1);
    const char *names[] = {"", ":", "größe:", "two words", huge, huge + 1};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        SEL selector = sel_registerName(names[i]);
        CHECK_STR(sel_getName(selector), names[i]);
        CHECK_EQ(sel_registerName(names[i]), selector);
    }
}

TEST(racing_threads_agree_while_the_table_grows) {
    enum { NAMES = 5000, THREADS = 4 };
    static SEL results[THREADS][NAMES];
    on_threads(THREADS, ^(int t) {
        for (int i = 0; i < NAMES; i++) results[t][i] = numbered_selector("raced", i);
    });
    for (int i = 0; i < NAMES; i++) {
        CHECK_EQ(strtol(sel_getName(results[0][i]) + strlen("raced"), NULL, 10), i);
        for (int t = 1; t < THREADS; t++) CHECK_EQ(results[t][i], results[0][i]);
    }
}

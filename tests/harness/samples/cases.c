// Cases named good_* must pass, and those named bad_* must fail.
#include "check.h"

#include <stdio.h>
#include <stdlib.h>

static void die(void) {
    fputs("last words\n", stderr);
    abort();
}

TEST(good_death) { CHECK_DIES("last words", die()); }
TEST(good_stderr) { CHECK_STDERR("warning", fputs("a warning\n", stderr)); }
TEST_WITH_ENV(good_environment, "A=1", "B=two words") { CHECK_STR(getenv("B"), "two words"); }
TEST_AGAIN(bad_environment, good_environment, "B=other")
TEST(bad_condition) { CHECK(getenv("B")); }
TEST(bad_number) { CHECK_EQ(1, 2); }
TEST(bad_string) { CHECK_STR(NULL, ""); }
TEST(bad_part) { CHECK_CONTAINS("abc", "x"); }
TEST(bad_crash) { die(); }
TEST(bad_survival) { CHECK_DIES("alive", fputs("alive", stderr)); }
TEST(bad_last_words) { CHECK_DIES("other words", die()); }
TEST(bad_silence) { CHECK_STDERR("warning", fflush(stderr)); }

# test: native once slow
# A program built with ThreadSanitizer, against the ordinary runtime: no false report, and a true one still comes.
source "$(dirname "$0")/../support/check.sh"

russet_cc -fsanitize=thread -g -O1 -D_GNU_SOURCE "$HERE/programs/ordered.m" "$CHECK_LIBRARY" -o ordered
export TSAN_OPTIONS=atexit_sleep_ms=0

test_the_runtimes_own_order_is_seen() {
    capture ../ordered
    expect_equal "$ERR" ""
    expect_equal "$STATUS" 0
}

test_a_real_race_is_still_reported() {
    russet_cc -fsanitize=thread -g -D_GNU_SOURCE "$HERE/programs/racy.m" -o racy
    expect_failure "data race" ./racy
}

run_cases "$@"

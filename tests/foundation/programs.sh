# test: once slow native foundation
# Each program in programs/ is built once, and run on both tiers and on the malloc heap.
source "$(dirname "$0")/support/base.sh"

check_program() {
    russet_cc --foundation gnustep -O2 "${@:2}" "$HERE/programs/$1.m" "$CHECK_LIBRARY" -o "$1"
    run "./$1"
    RUSSET_TIER=general run "./$1"
    RUSSET_HEAP=malloc run "./$1"
}

test_conflicts() { check_program conflicts; }
test_gnu_interfaces() { check_program interfaces; }
test_cocoa() { check_program cocoa -fobjc-arc; }
test_forwarding() { check_program forwarding -fobjc-arc -Wno-missing-selector-name; }

# What lies on the stack seldom does harm, so only Valgrind can tell whether it was read.
test_strings_read_no_uncleared_memory() {
    russet_cc --foundation gnustep "$HERE/programs/format.m" -o format
    expect_output "one formatted string" valgrind -q ./format
    expect_lacks "$ERR" uninitialised
}

test_the_benchmark_gets_the_right_answers() {
    capture russet run --foundation gnustep -O2 "$SOURCE/bench/foundation.m"
    expect_equal "$STATUS" 0
    expect_contains "$OUT" foundation_total
}

run_cases "$@"

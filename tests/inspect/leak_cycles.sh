# test: once native
source "$(dirname "$0")/../support/check.sh"
source "$HERE/programs/helpers.sh"

russet_cc -g -fobjc-arc "$PROGRAMS/cycles.m" -o cycles
PAIR="1 of Owner._pet -> Pet._owner"

test_repeats_fold_and_say_where_they_were_made() {
    expect_leaks ../cycles pairs 6 "3 of Owner._pet -> Pet._owner"
    expect_equal "$OUT" "the program's output"
    expect_contains "$ERR" "  3 Owner, 96 bytes
    made at make_pair ($(place_of cycles.m "the owner is made"))
       from scene_pairs ($(place_of cycles.m "the pairs are made"))"
    expect_contains "$ERR" "  3 Pet, 96 bytes
    made at make_pair ($(place_of cycles.m "the pet is made"))"
}

test_through_an_array() {
    expect_leaks ../cycles array 3 "1 of Owner._friends -> __NSArrayI._objects[]"
    expect_contains "$ERR" "held by other leaks
    made at scene_array ($(place_of cycles.m "the array is made"))"
}

test_through_blocks() {
    expect_leaks ../cycles block 2 "1 of Owner._callback -> block ($(place_of cycles.m "the block is made"))"
    expect_leaks ../cycles block_variable 2 \
        "1 of Owner._callback -> block ($(place_of cycles.m "the variable is captured")) -> __block variable"
}

test_through_an_association() {
    expect_leaks ../cycles association 2 "1 of Pet._owner -> Owner.(association sitter_key)"
}

test_each_cycle_of_a_tangle() { expect_leaks ../cycles two_cycles_in_one 2 "1 of Owner._friends"$'\n'"$PAIR"; }

test_weak_and_unretained_references_neither_keep_nor_close_a_cycle() {
    expect_leaks ../cycles weak_and_unretained 2 "$PAIR"
}

test_stale_words_keep_nothing() {
    for scene in stale_in_malloc stale_in_pool stale_in_live_frame on_a_waiting_thread; do
        expect_leaks ../cycles $scene 2 "$PAIR"
    done
}

test_the_programs_own_failure_wins() {
    expect_status 7 russet leaks ../cycles -- and_fail
    expect_contains "$ERR" "$PAIR"
}

test_exit_from_inside_the_c_library() { expect_leaks ../cycles and_errx 2 "$PAIR"; }

test_no_search_is_no_success() {
    expect_status 139 russet leaks ../cycles -- and_crash
    expect_contains "$ERR" "was killed by SIGSEGV before it could be searched"
    expect_failure "exited with status 0 before it could be searched" russet leaks ../cycles -- and_skip_exit
}

test_report_goes_to_a_file() {
    expect_status 1 russet leaks -o "a report" ../cycles -- pairs
    expect_equal "$OUT$ERR" "the program's output"
    expect_contains "$(<"a report")" "3 of Owner._pet -> Pet._owner"
    expect_failure "cannot write /dev/full" russet leaks -o /dev/full ../cycles -- pairs
    expect_failure "cannot write missing/report" russet leaks -o missing/report ../cycles -- pairs
    expect_equal "$OUT" ""
    expect_failure "would overwrite" russet leaks -o ../cycles ../cycles -- pairs
}

test_with_zombies_too() { NSZombieEnabled=YES expect_leaks ../cycles stale_in_pool 2 "$PAIR"; }

test_with_raw_isas() { OBJC_DISABLE_NONPOINTER_ISA=YES expect_leaks ../cycles weak_and_unretained 2 "$PAIR"; }

run_cases "$@"

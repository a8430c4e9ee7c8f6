# test: once native
source "$(dirname "$0")/../support/check.sh"
source "$HERE/programs/helpers.sh"

russet_cxx -g -O2 "$PROGRAMS/roots.mm" -o roots
"$CLANG" -shared -fPIC "$PROGRAMS/local.c" -o liblocal.so

test_globals_and_their_containers() { expect_no_leaks ../roots globals 203; }
test_associations_of_live_owners_and_classes() { expect_no_leaks ../roots associations 23; }
test_block_that_is_a_method() { expect_no_leaks ../roots method_block 2; }
test_main_thread_may_end_first() { expect_no_leaks ../roots main_ends_first 1; }
test_exit_on_a_coroutine() { expect_no_leaks ../roots coroutine 2; }
test_exit_in_a_signal_handler() { expect_no_leaks ../roots exit_in_a_handler 2; }
test_exit_in_a_catch() { expect_no_leaks ../roots exception 1; }
test_children_are_left_alone() { expect_no_leaks ../roots children 0; }

test_stacks_registers_thread_locals_and_pools() {
    expect_no_leaks ../roots threads 17
    expect_equal "$OUT" ""
}

test_the_search_leaves_no_lock_held() {
    expect_no_leaks ../roots synchronized_at_exit 0
    expect_equal "$OUT" synchronized
}

test_threads_stopped_in_the_middle_of_anything() {
    for _ in {1..5}; do expect_no_leaks ../roots busy_threads; done
}

# It has an association, a side count and a monitor, and an assigned property points back at it.
test_the_runtimes_tables_keep_nothing() {
    expect_leaks ../roots forgotten 3
    expect_contains "$ERR" "Leaked objects:
  1 Owner, 32 bytes
    made at scene_forgotten ($(place_of roots.mm "the owner is forgotten"))"
    expect_contains "$ERR" "1 Node, 32 bytes, held by other leaks"
}

test_leaked_containers_keep_nothing() {
    expect_leaks ../roots in_leaked_malloc 1
    expect_leaks ../roots in_leaked_vector 2
    expect_leaks ../roots cycle_through_vector 1 "1 of Shelf._items -> malloc block"
}

test_object_too_large_for_a_page() {
    expect_leaks ../roots large 1
    expect_contains "$ERR" "1 Node, 100000 bytes"
}

test_dead_frames_keep_nothing() { expect_leaks ../roots dead_frames 2; }

run_cases "$@"

# test: once native slow
# ASan and LSan see a program's objects, though the runtime is not built with them.
source "$(dirname "$0")/../support/check.sh"

FAULTS=$HERE/programs/faults.m
russet_cc -g -fsanitize=address "$FAULTS" -o address
russet_cc -g -fsanitize=leak "$FAULTS" -o leak

test_run_reports_a_read_of_a_freed_object() {
    expect_failure "heap-use-after-free" russet run --no-arc -fsanitize=address "$FAULTS" -- read_after_free
    expect_contains "$ERR" "8 bytes inside of 96-byte region"
    expect_contains "${ERR%%freed by*}" "in read_after_free"
    expect_contains "${ERR#*previously allocated by}" "in dead_pet"
    [[ $ERR != *russet_near_* ]] || fail "a frame of the runtime goes by its second name"
    ERR=${ERR#*freed by}
    expect_contains "${ERR%%previously allocated by*}" "in dead_pet"
}

test_a_message_to_a_freed_object() {
    for scene in message_after_free release_after_free; do
        expect_failure "heap-use-after-free" ../address $scene
        expect_contains "${ERR%%freed by*}" "in $scene"
        expect_contains "${ERR#*previously allocated by}" "in dead_pet"
    done
}

test_another_fault_is_left_to_the_sanitizer() { expect_failure "SEGV on unknown address" ../address message_to_garbage; }

test_a_write_after_the_pool_freed_it() {
    expect_failure "heap-use-after-free" ../address write_after_pool
    ERR=${ERR#*freed by}
    expect_contains "${ERR%%previously allocated by*}" "in write_after_pool"
}

test_a_write_past_the_end() { expect_failure "heap-buffer-overflow" ../address write_past_the_end; }

test_a_leaked_object_is_reported() {
    expect_failure "Direct leak of 96 byte(s) in 1 object(s)" ../address leak
    expect_contains "$ERR" "in leak "
    expect_failure "Direct leak of 96 byte(s) in 1 object(s)" ../leak leak
}

test_the_runtime_hides_no_leak() {
    expect_failure "Direct leak of 96 byte(s) in 1 object(s)" ../address leak_one_that_the_runtime_knows
}

# Stacks and registers are left out of the search, so that a stale address cannot be what keeps an object.
test_what_is_reachable_is_not_reported() {
    for scene in keep keep_in_an_open_pool; do
        LSAN_OPTIONS=use_stacks=0:use_registers=0 expect_output "" ../address $scene
        expect_equal "$ERR" ""
    done
}

run_cases "$@"

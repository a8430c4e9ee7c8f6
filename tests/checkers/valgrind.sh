# test: once native slow
# Valgrind sees the objects of a program that was built in the ordinary way.
source "$(dirname "$0")/../support/check.sh"

russet_cc -g "$HERE/programs/faults.m" -o faults
FOUND=99

memcheck() { valgrind --quiet --error-exitcode=$FOUND --leak-check=full ../faults "$1"; }

test_a_read_of_a_freed_object() {
    expect_status $FOUND memcheck read_after_free
    expect_contains "$ERR" "Invalid read of size 8"
    expect_contains "$ERR" "8 bytes inside a block of size 96 free'd"
    expect_contains "$ERR" ": dead_pet ("
}

test_a_leaked_object() {
    for scene in leak leak_one_that_the_runtime_knows; do
        expect_status $FOUND memcheck $scene
        expect_contains "$ERR" "96 bytes in 1 blocks are definitely lost"
    done
}

test_what_is_reachable_is_not_reported() {
    for scene in keep keep_in_an_open_pool; do
        expect_output "" memcheck $scene
        expect_equal "$ERR" ""
    done
}

run_cases "$@"

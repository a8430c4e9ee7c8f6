# test: once native slow
source "$(dirname "$0")/../support/check.sh"
source "$HERE/programs/helpers.sh"

test_sources() {
    expect_status 1 russet leaks -O2 "$PROGRAMS/cycles.m" -- pairs
    expect_contains "$ERR" "3 of Owner._pet -> Pet._owner"
    expect_contains "$ERR" "made at make_pair ($(place_of cycles.m "the owner is made"))"
}

test_static_runtime_is_not_the_place() {
    russet_cc -g -fobjc-arc -static-russet "$PROGRAMS/cycles.m" -o cycles
    expect_leaks ./cycles array 3 "1 of Owner._friends -> __NSArrayI._objects[]"
    expect_contains "$ERR" "held by other leaks
    made at scene_array ($(place_of cycles.m "the array is made"))"
}

test_static_program_is_refused_before_it_runs() {
    russet_cc -fobjc-arc -static "$PROGRAMS/cycles.m" -o cycles
    expect_failure "it is statically linked" russet leaks ./cycles -- pairs
    expect_equal "$OUT" ""
}

test_program_with_its_own_malloc_is_refused() {
    cat >own.c <<'END'
#include <stddef.h>
void *__libc_malloc(size_t size);
void *malloc(size_t size) { return __libc_malloc(size); }
int main(void) { return 0; }
END
    expect_failure "it has a malloc of its own" russet leaks own.c
}

test_program_without_russet_is_refused() {
    echo 'int main(void) { return 0; }' | "$CLANG" -x c - -o plain
    for command in leaks heap "run --zombies"; do
        # shellcheck disable=SC2086
        expect_failure "./plain is not linked with Russet" russet $command plain
    done
}

test_installation_with_a_space_in_its_path() {
    mkdir -p "a b/bin" "a b/lib/russet"
    cp "$RUSSET" "a b/bin"
    cp "$BUILD/lib/russet/librusset-leaks.so" "a b/lib/russet"
    russet_cc -fobjc-arc "$PROGRAMS/cycles.m" -o cycles
    expect_status 1 "a b/bin/russet" leaks ./cycles -- pairs
    expect_contains "$ERR" "3 of Owner._pet -> Pet._owner"
}

run_cases "$@"

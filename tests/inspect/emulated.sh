# test: once no-checker
# The half of each tool that lives in the runtime, on an emulated machine. The other tests here start programs directly.
# The search for leaks is missing: it must stop every thread, and qemu has one of its own.
source "$(dirname "$0")/../support/check.sh"
source "$HERE/programs/helpers.sh"

[[ ${RUNNER[0]:-} == *qemu* ]] || skip "this is for a build that runs under qemu"
"$CLANG" -static "$PROGRAMS/launcher.c" -o launcher

build() { # SOURCE FLAG...
    russet_cc -g "$@" -o program
    export TARGET=$PWD/program
}

test_trace() {
    build "$SOURCE/examples/routes.m" -fobjc-arc
    expect_status 0 russet trace --class Counted ../launcher
    expect_contains "$ERR" "Counted made in main (routes.m:32)"
    expect_contains "$ERR" "+[Counted allocWithZone:]"
    expect_contains "$ERR" "2 made, 2 freed."
}

test_heap() {
    build "$PROGRAMS/counted.m" -fobjc-arc
    expect_output 0 russet heap ../launcher -- rise_and_fall
    expect_contains "$ERR" "     3     96    53    50        1600  Node"
}

test_zombies() {
    build "$PROGRAMS/dead.m"
    expect_failure "*** -[Pet owner]: message sent to deallocated instance 0x" russet run --zombies ../launcher -- message
    NSZombieEnabled=YES expect_failure "*** -[Pet measurements]" run ./program large_result
    NSZombieEnabled=YES expect_failure "*** deallocated block 0x" run ./program block_call
}

run_cases "$@"

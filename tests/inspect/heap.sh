# test: once native
source "$(dirname "$0")/../support/check.sh"
source "$HERE/programs/helpers.sh"

russet_cc -fobjc-arc "$PROGRAMS/counted.m" -o counted

squeezed() { tr -s ' ' <<<"$1" | sed 's/^ //'; }

test_table_at_exit() {
    expect_output 0 russet heap ../counted -- rise_and_fall
    expect_equal "$ERR" "Objects at exit:
  live  bytes  made  peak  peak bytes  class
     3     96    53    50        1600  Node
     1     48     1     1          48  __NSMallocBlock__
     1     32     1     1          32  Owner
     5    176    55    50        1600  (all classes)"
}

test_malloc_heap_and_zombies_count_alike() {
    for setting in RUSSET_HEAP=malloc NSZombieEnabled=YES; do
        expect_output 0 env $setting "$RUSSET" heap -o report ../counted -- rise_and_fall
        expect_equal "$ERR" ""
        expect_contains "$(squeezed "$(<report)")" "3 96 53 50 1600 Node"
        expect_contains "$(<report)" __NSMallocBlock__
    done
}

test_signal_to_the_program() {
    expect_status 0 russet heap ../counted -- ask
    expect_contains "$(squeezed "$ERR")" $'on SIGUSR1:\nlive bytes made peak peak bytes class\n7 224 7 7 224 Node'
    expect_contains "$(squeezed "$ERR")" $'at exit:\nlive bytes made peak peak bytes class\n0 0 7 7 224 Node'
}

test_signal_to_the_command_is_answered_while_the_program_runs() {
    mkfifo input output
    "$RUSSET" heap ../counted -- serve <input >output 2>&1 &
    local command=$! line
    exec 3>input 4<output
    read -rt 60 line <&4
    expect_equal "$line" ready
    kill -USR1 $command
    read -rt 60 line <&4
    expect_equal "$line" "Objects on SIGUSR1:"
    kill -TERM $command
    expect_contains "$(cat <&4)" "Objects on SIGTERM:"
    local status=0
    wait $command || status=$?
    expect_equal $status 143
}

test_crash_still_has_a_census() {
    expect_status 134 russet heap ../counted -- crash
    expect_contains "$(squeezed "$ERR")" $'on SIGABRT:\nlive bytes made peak peak bytes class\n7 224 7 7 224 Node'
}

test_overflow_of_the_stack_still_has_a_census() {
    ulimit -s 1024
    expect_status 139 russet heap ../counted -- overflow
    expect_contains "$(squeezed "$ERR")" $'on SIGSEGV:\nlive bytes made peak peak bytes class\n7 224 7 7 224 Node'
}

test_a_chain_that_the_program_can_free_is_freed_under_every_tool() {
    ulimit -S -s 512
    ../counted free_a_chain 2000
    for command in heap leaks trace "run --zombies"; do
        # shellcheck disable=SC2086
        expect_status 0 russet $command ../counted -- free_a_chain 2000
    done
}

test_no_census_is_no_success() { expect_failure "there is no final census" russet heap ../counted -- skip_exit; }

test_child_is_not_counted_and_status_is_passed_on() {
    expect_status 5 russet heap ../counted -- fork
    expect_lacks "$ERR" Pet
    expect_equal "$(grep -c "at exit" <<<"$ERR")" 1
}

test_threads_lose_no_count() {
    expect_status 0 russet heap ../counted -- threads
    expect_contains "$(squeezed "$ERR")" $'\n0 0 20000 '
}

test_report_that_cannot_be_written() { expect_failure "cannot write" russet heap -o /dev/full ../counted -- ask; }

run_cases "$@"

# test: once native slow
# A trace of more than can be kept stays bounded, and says what it left out.
source "$(dirname "$0")/../support/check.sh"

russet_cc -g -O1 -fobjc-arc "$HERE/samples/scenes.m" -o scenes

test_memory_does_not_grow_with_the_count() {
    expect_status 0 russet trace ../scenes -- memory 20000
    local kilobytes=$OUT
    expect_status 0 russet trace ../scenes -- memory 300000
    expect_contains "$ERR" "300,000 made, 300,000 freed."
    expect_lacks "$ERR" Dropped
    ((OUT < kilobytes + 1024)) || fail "the peak grew from $kilobytes to $OUT KiB"
}

test_the_timeline_says_what_it_left_out() {
    expect_status 0 russet trace --format json -o report ../scenes -- churn 20000
    expect_contains "$ERR" "The timeline leaves out"
    # Fifteen steps a life, and a few more for the two classes' first use.
    expect_output 300006 python3 -c '
import json
trace = json.load(open("report"))
print(len(trace["traceEvents"]) + trace["otherData"]["dropped_steps"])'
}

test_too_many_routes_are_counted_as_dropped() {
    RUSSET_TRACE=saved ../scenes classes 9000
    expect_status 0 russet trace --read saved --class Class0
    expect_contains "$OUT" $'1 made, 1 freed.\nDropped '
    expect_contains "$OUT" "steps: a trace keeps 131,072 different ones"
}

run_cases "$@"

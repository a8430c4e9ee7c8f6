# test: once slow
# Each example prints what its opening comment says, however it is built and on both tiers.
source "$(dirname "$0")/../support/check.sh"

# Drops NSLog's prefix, and names each address by the order of its first appearance.
normalize() {
    sed -E 's/^[0-9-]{10} [0-9:.]{12} [a-z_]+\[[0-9]+:[0-9]+\] //' | awk '{
        while (match($0, /0x[0-9a-f]+/)) {
            address = substr($0, RSTART, RLENGTH)
            if (!(address in names)) names[address] = ++count
            $0 = substr($0, 1, RSTART - 1) "#" names[address] substr($0, RSTART + RLENGTH)
        }
        print
    }'
}

expect_log() { # TEXT COMMAND...
    expect_output "" "${@:2}"
    expect_equal "$(normalize <<<"$ERR")" "$1"
}

check_example() { # NAME TEXT MEMORY-FLAG...
    local source=$SOURCE/examples/$1.m memory level
    for memory in "${@:3}"; do
        for level in -O0 -O2; do
            russet_cc "$memory" $level "$source" -o example
            expect_log "$2" run ./example
            RUSSET_TIER=general expect_log "$2" run ./example
        done
    done
    # `russet run` builds for this machine, with no sanitizer.
    if ((${#TARGET_FLAGS[@]} == 0)); then expect_log "$2" russet run "$source"; fi
}

test_alloc_then_init() {
    check_example alloc_then_init "<Person: #1> - #1 - #2
<Person: #1> - #1 - #3
<Person: #1> - #1 - #4
<Person: #5> - #5 - #6" -fobjc-arc -fno-objc-arc
}

test_branch_hint() { check_example branch_hint "4 blue, 1 red" -fobjc-arc -fno-objc-arc; }

test_routes() {
    check_example routes "Counted allocates
Counted allocates
<NSObject: #1> <Person: #2> <Person: #3> <Counted: #4> <Counted: #5>
小明 is 18" -fobjc-arc -fno-objc-arc
}

test_weak_and_blocks() {
    check_example weak_and_blocks "OK was pressed
OK is gone
nobody is listening" -fobjc-arc
}

test_exceptions() {
    check_example exceptions "took 30, leaving 70
counter closed
counter closed
refused: 20 short" -fobjc-arc
}

# Without ARC the examples release nothing.
export LSAN_OPTIONS=detect_leaks=0

run_cases "$@"

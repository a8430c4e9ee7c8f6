# test: once native foundation
# A program with no link to the runtime opens Base, and has the runtime too.
source "$(dirname "$0")/../support/check.sh"

test_base_brings_the_runtime_and_nsobject() {
    expect_status 0 python3 "$SOURCE/examples/bridge.py" "$BUILD/lib/russet/gnustep/lib/libgnustep-base.so"
    expect_contains "$OUT" $'twice 21 is 42\n<Doubler: 0x'
    expect_equal "$ERR" ""
}

run_cases "$@"

# test: once native foundation
# A program with no link to the runtime opens the topmost library of the Foundation, and has all below it.
source "$(dirname "$0")/../support/check.sh"

test_one_file_brings_base_and_the_runtime() {
    expect_status 0 python3 "$SOURCE/examples/bridge.py" "$BUILD/lib/russet/gnustep/lib/librusset-corefoundation.so"
    expect_contains "$OUT" $'twice 21 is 42\n<Doubler: 0x'
    expect_equal "$ERR" ""
}

run_cases "$@"

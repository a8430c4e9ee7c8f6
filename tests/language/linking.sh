# test: once slow
# Blocks in programs that are linked in unusual ways.
source "$(dirname "$0")/../support/check.sh"

test_block_classes_move_into_a_program_that_is_not_pie() {
    russet_cc -fno-pie -no-pie "$HERE/programs/block_classes.m" -o main
    expect_output "__NSStackBlock__ __NSMallocBlock__ 1" run ./main
}

test_another_blocks_runtime_keeps_its_storage() {
    russet_cc "$HERE/programs/own_blocks.c" -o main
    expect_output "3 nil" run ./main
}

test_block_methods_in_a_static_runtime() {
    russet_cc -static-russet "$HERE/programs/block_method.m" -o main
    expect_output 42 run ./main
}

test_block_methods_in_a_wholly_static_program() {
    [[ ${TARGET_FLAGS[*]} != *sanitize* ]] || skip "the sanitizers need the dynamic linker"
    russet_cc -static "$HERE/programs/block_method.m" -o main
    expect_output 42 run ./main
}

test_block_methods_with_large_pages() {
    [[ ${RUNNER[0]:-} == *qemu* ]] || skip "only qemu can change the page size"
    russet_cc -static "$HERE/programs/block_method.m" -o main
    QEMU_PAGESIZE=16384 expect_output 42 run ./main
    QEMU_PAGESIZE=65536 expect_output 42 run ./main
}

test_block_methods_after_the_library_is_replaced() {
    russet_cc "$HERE/programs/block_method.m" -o main
    local replacement
    for replacement in "true" "head -c 4000000 /dev/zero"; do
        cp "$BUILD/lib/librusset.so.1" .
        LD_LIBRARY_PATH=$PWD expect_output 42 run ./main "$replacement >new && mv new librusset.so.1"
    done
}

run_cases "$@"

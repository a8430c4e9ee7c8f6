# test: once native
source "$(dirname "$0")/../support/check.sh"
source "$HERE/programs/helpers.sh"

russet_cc -g "$PROGRAMS/dead.m" -o manual
russet_cc -g -fobjc-arc "$PROGRAMS/dead.m" -o arc
ABORTED=134

expect_zombie() { # PROGRAM SCENE HEADLINE
    NSZombieEnabled=YES expect_status $ABORTED "../$1" "$2"
    expect_contains "$ERR" "*** $3"
}

expect_the_pets_story() {
    expect_contains "$ERR" "*** -[Pet owner]: message sent to deallocated instance 0x"
    expect_contains "$ERR" " used at scene_message ($(place_of dead.m "the pet is used"))"
    expect_contains "$ERR" " made at make ($(place_of dead.m "the pet is made"))"
    expect_contains "$ERR" " freed at make_and_free ($(place_of dead.m "the pet is freed"))"
}

test_built_program_needs_no_command_around_it() {
    for heap in russet malloc; do
        expect_status $ABORTED env -i RUSSET_HEAP=$heap NSZombieEnabled=YES ../manual message
        expect_the_pets_story
    done
}

test_run_with_a_static_runtime() {
    expect_status $ABORTED russet run --zombies --no-arc -static-russet "$PROGRAMS/dead.m" -- message
    expect_the_pets_story
}

test_without_the_command_there_are_addresses() {
    RUSSET_COMMAND=/missing expect_zombie manual message "-[Pet owner]"
    expect_contains "$ERR" "freed   at "
    expect_contains "$ERR" "from ../manual+0x"
    expect_contains "$ERR" "set RUSSET_COMMAND"
}

test_counting_messages() {
    for selector in retain release autorelease; do expect_zombie manual $selector "-[Pet $selector]"; done
    expect_zombie manual pool "-[Pet release]"
}

test_what_arc_does_unasked() {
    expect_zombie arc strong "-[Pet retain]"
    expect_zombie arc weak "-[Pet allowsWeakReference]"
}

test_message_that_returns_a_structure() { expect_zombie manual large_result "-[Pet measurements]"; }

test_second_disposal() {
    expect_zombie manual dispose "deallocated instance 0x"
    expect_contains "$ERR" "of Pet was disposed of again"
}

expect_dead_block() { # SCENE HEADLINE
    expect_zombie manual "$1" "$2"
    expect_contains "$ERR" " made at free_a_block ($(place_of dead.m "the block is made"))"
    expect_contains "$ERR" " freed at free_a_block ($(place_of dead.m "the block is freed"))"
}

test_dead_blocks() {
    on_both_heaps expect_dead_block block_call "deallocated block 0x"
    expect_dead_block block_call_large_result "deallocated block 0x"
    expect_dead_block block_copy "-[__NSMallocBlock__ retain]"
    expect_dead_block block_release "-[__NSMallocBlock__ release]"
}

test_class_says_what_it_was() { NSZombieEnabled=YES expect_output _NSZombie_Pet ../manual name; }

test_correct_program_runs_as_before() {
    expect_output gone russet run --zombies ../arc -- correct
    expect_equal "$ERR" ""
}

test_explain_refuses_other_input() {
    expect_failure "not written by Russet's runtime" russet explain <<<"hello"
    expect_failure "another release" russet explain <<<"russet-memory 2"
}

run_cases "$@"

# test: once native slow
# The places that the tools give in C++ and in optimized code.
source "$(dirname "$0")/../support/check.sh"
source "$HERE/programs/helpers.sh"

expect_the_programs_lines() { # FLAG
    russet_cxx -g "$1" -fobjc-arc "$PROGRAMS/containers.mm" -o containers
    expect_status 134 russet run --zombies containers
    expect_contains "$ERR" " made at hatch ($(place_of containers.mm "the object is made"))"
    expect_contains "$ERR" " from main ($(place_of containers.mm "hatch is called"))"
    expect_contains "$ERR" "freed at main ($(place_of containers.mm "the object is freed"))"
}

test_templates_of_the_library_are_passed_over() { expect_the_programs_lines -O0; }

test_inlined_calls_are_shown() {
    expect_the_programs_lines -O2
    NSZombieEnabled=YES capture russet trace containers
    expect_contains "$ERR" "NSObject made a zombie in main ($(place_of containers.mm "the object is freed"))"
}

test_names_are_demangled_without_debug_information() {
    russet_cxx -fobjc-arc "$PROGRAMS/containers.mm" -o containers
    expect_status 134 russet run --zombies containers
    expect_contains "$ERR" " made at zoo::hatch(std::vector<"
}

run_cases "$@"

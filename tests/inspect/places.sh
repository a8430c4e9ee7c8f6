# test: once native slow
# The places that the tools give in C++, optimized code and plug-ins.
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

test_plug_in_loaded_from_a_folder_that_the_program_has_left() {
    printf '#import <objc/NSObject.h>\nvoid lose(void) { [NSObject new]; }\n' >plug.m
    cat >host.c <<'END'
#include <dlfcn.h>
#include <unistd.h>
int main(void) {
    void (*lose)(void) = (void (*)(void))dlsym(dlopen("./plug.so", RTLD_NOW), "lose");
    if (chdir("/") == 0) lose();
}
END
    russet_cc -g -shared -fPIC plug.m -o plug.so
    russet_cc host.c -o host
    expect_failure "made at lose (plug.m:2)" russet leaks host
    expect_status 0 russet trace host
    expect_contains "$ERR" "made in lose (plug.m:2)"
}

run_cases "$@"

# test: foundation once
# The headers in each language, and a C program's objects under the leak checkers.
source "$(dirname "$0")/../support/check.sh"

test_every_language_without_warnings() {
    local options
    for options in "-x c -std=gnu99" "-x c++ -std=c++11" "-x objective-c" "-x objective-c++ -fobjc-arc"; do
        # shellcheck disable=SC2086
        russet_cc --foundation gnustep -Wall -Wextra $options -fsyntax-only "$HERE/programs/everything.c"
    done
}

test_nothing_leaks() {
    russet_cxx --foundation gnustep -x c++ "$HERE/programs/everything.c" -o everything
    expect_output "fired 3" run ./everything
    capture russet leaks ./everything
    expect_equal "$STATUS" 0
}

test_nothing_leaks_under_asan() {
    russet_cc --foundation gnustep -fsanitize=address "$HERE/programs/everything.c" -o everything
    expect_output "fired 3" run ./everything
}

run_cases "$@"

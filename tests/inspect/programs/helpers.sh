# shellcheck shell=bash
# For the tests of this folder.

PROGRAMS=$HERE/programs

# "FILE:LINE" of the line that ends with this comment.
place_of() { # FILE COMMENT
    echo "$1:$(grep -n "// $2\$" "$PROGRAMS/$1" | cut -d: -f1)"
}

# Runs a function with each heap.
on_both_heaps() {
    RUSSET_HEAP=russet "$@"
    RUSSET_HEAP=malloc "$@"
}

expect_leaks_here() { # PROGRAM SCENE COUNT [CYCLES]
    expect_status 1 russet leaks "$1" -- "$2" "${SIZE:-0}"
    expect_contains "$ERR" "Leaked: $3 of "
    expect_equal "$(sed -n '/^Retain cycles:/,/^$/s/^  //p' <<<"$ERR")" "${4:-}"
}

expect_no_leaks_here() { # PROGRAM SCENE [LIVE-OBJECTS]
    expect_status 0 russet leaks "$1" -- "$2" "${SIZE:-0}"
    expect_contains "$ERR" "No leaks among ${3:-}"
}

# The program leaks so many objects, with exactly these cycles.
expect_leaks() { on_both_heaps expect_leaks_here "$@"; }
expect_no_leaks() { on_both_heaps expect_no_leaks_here "$@"; }

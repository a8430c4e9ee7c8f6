# test: once native
source "$(dirname "$0")/../support/check.sh"
source "$HERE/programs/helpers.sh"

russet_cc -g -O0 -fobjc-arc "$PROGRAMS/owners.m" -o owners

# Prints the texts of a picture, which must be well-formed.
texts_of() { python3 -c 'import sys, xml.etree.ElementTree as tree
print(*(each.text for each in tree.parse(sys.argv[1]).findall("{*}text")), sep="|")' "$1"; }

test_why() {
    expect_status 0 russet heap --why Item ../owners
    expect_equal "$ERR" "1008 live Item at exit, held:
  998 by global list -> Item._next (repeatedly)
  3 by global shelf -> Shelf._items -> __NSArrayI._objects[]
  2 by nothing (leaked)
  1 by Shelf.(association key)
  1 by global callback -> block ($(place_of owners.m "the block"))
  1 by global list
  1 by global list -> Item._next
  1 by thread-local variable"
}

test_why_counts_subclasses_and_says_when_there_are_none() {
    expect_status 0 russet heap --why NSArray ../owners
    expect_contains "$ERR" "1 by global shelf -> Shelf._items"
    expect_status 0 russet heap --why '<&>' --format svg -o none.svg ../owners
    expect_output "No object of a class named <&> is live at exit." texts_of none.svg
}

test_pictures() {
    expect_status 0 russet heap --why Item --format svg -o why.svg ../owners
    expect_contains "$(texts_of why.svg)" "|global list|1 Item|Item._next|1 Item|Item._next (repeatedly)|998 Item|"
    expect_status 1 russet leaks --format svg -o cycles.svg ../owners
    expect_contains "$(texts_of cycles.svg)" "|1 of|Item._next|Shelf._items|__NSArrayI._objects[]"
    expect_failure "name one with --why" russet heap --format svg ../owners
}

test_ignoring_covers_what_the_ignored_hold() {
    printf '\xef\xbb\xbf# known\r\n  Shelf # and its ring\r\n' >"my list"
    expect_status 1 russet leaks --ignore "my list" ../owners
    expect_contains "$ERR" "Leaked: 2 of "
    expect_contains "$ERR" "Ignored: 3."
    expect_lacks "$ERR" "Retain cycles"
    echo 'leak_by_*' >>"my list"
    expect_status 0 russet leaks --ignore "my list" ../owners
    expect_contains "$ERR" "Ignored: 5."
    expect_failure "would overwrite" russet leaks --ignore "my list" -o "my list" ../owners
    expect_failure absent russet leaks --ignore absent ../owners
}

test_records_that_cannot_be_written_are_the_reason_given() {
    local said
    said=$(
        trap '' XFSZ
        ulimit -f 0
        ! russet leaks ../owners 2>&1
    )
    expect_contains "$said" "cannot write the search's records"
}

test_a_limit_on_data_keeps_stacks_small() {
    printf '#include <stdlib.h>\nint main(void) { return system("ulimit -s"); }\n' >limit.c
    russet_cc limit.c -o limit
    ulimit -S -s 1024 -d 4000000
    expect_output 1024 russet heap ./limit
}

test_a_kernel_thread_of_io_uring_is_not_waited_for() {
    russet_cc "$PROGRAMS/ring.c" -o ring
    ./ring || skip "this kernel does not allow io_uring with a polling thread"
    expect_status 0 russet leaks ./ring
    expect_contains "$ERR" "No leaks"
}

run_cases "$@"

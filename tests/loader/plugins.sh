# dlopen and dlclose.
source "$(dirname "$0")/images/images.sh"

compile base.m derived.m first.m second.m late_category.m opener.m pool_plugin.m host_main.m
library libbase.so base.o
library libfamily.so base.o derived.o first.o second.o
library liblate.so late_category.o
program host_main.o -o host

test_a_late_category_takes_effect_in_classes_that_are_in_use() {
    expect_output "$(lines "load Base" "base 0 0" "base 0 0" "alloc init retain dealloc late 1 1")" \
        run ../host ../libbase.so use use ../liblate.so use
}

test_a_late_category_waits_for_a_class_that_is_not_yet_used() {
    expect_output "$(lines "load Base" "alloc init retain dealloc late 1 1")" run ../host ../libbase.so ../liblate.so use
}

test_a_handle_stands_for_its_image() {
    expect_output "$(lines load\ {Base,Derived,First,Second} {Base,Derived}" in libfamily.so")" \
        run ../host ../libfamily.so list
}

test_a_library_opened_from_load_is_usable_at_once_and_loaded_afterwards() {
    library opener.so ../opener.o
    expect_output "$(lines opening "opened second" load\ {Base,Derived,First,Second})" run ../host ./opener.so
}

test_a_library_that_fails_to_open_leaves_no_trace() {
    expect_output "$(lines "not opened" "load Base" "base 0 0")" run ../host ../liblate.so ../libbase.so use
}

# Linked by plain clang, which does not mark the library as one to keep.
plain_library() {
    "$CLANG" "${TARGET_FLAGS[@]}" -shared -o "$@" -L"$BUILD/lib" -Wl,-rpath,"$BUILD/lib" -lrusset-root -lrusset
}

test_a_closed_library_stays_and_is_not_loaded_again() {
    plain_library "a plug-in.so" ../base.o
    expect_output "$(lines "load Base" "base 0 0" "base 0 0")" run ../host "./a plug-in.so" close use "./a plug-in.so" use
    expect_equal "$ERR" ""
}

test_a_c_program_closes_a_plugin_before_its_thread_exits() {
    # Under TSan a -dealloc calls functions that the program exports only with -rdynamic.
    "$CLANG" "${TARGET_FLAGS[@]}" -rdynamic "$HERE/images/c_host_main.c" -o c_host
    plain_library plugin.so ../pool_plugin.o
    expect_output "$(lines load dealloc closed dealloc dealloc closed dealloc)" run ./c_host ./plugin.so ./plugin.so
    expect_equal "$ERR" ""

    # Opened with RTLD_LOCAL, a copy keeps its own class, which works without the name.
    cp plugin.so copy.so
    expect_output "$(lines load dealloc closed dealloc load dealloc closed dealloc)" run ./c_host ./plugin.so ./copy.so
    expect_contains "$ERR" "two classes are named Temporary"
}

run_cases "$@"

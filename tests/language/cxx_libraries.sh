# test: once slow
# Exceptions mix with C++ whichever library implements it.
source "$(dirname "$0")/../support/check.sh"

russet_cc -c "$HERE/programs/mixed_objc.m"

build_mixed() {
    russet_cxx -std=gnu++17 "$@" "$HERE/programs/mixed.mm" "$HERE/programs/mixed_cxx.cpp" ../mixed_objc.o \
        "$CHECK_LIBRARY" -o mixed
}

# The sanitizers put their own __cxa_throw first, and libc++ is installed for the host alone.
plain_build() { ((${#TARGET_FLAGS[@]} == 0)); }

test_libstdcxx() {
    build_mixed -stdlib=libstdc++
    if plain_build; then export EXPECTED_LIBRARY=libstdc++; fi
    run ./mixed
}

test_libcxxabi() {
    plain_build || skip "needs a plain build for this machine"
    build_mixed -stdlib=libc++
    EXPECTED_LIBRARY=libc++abi run ./mixed
}

test_static_runtime_with_libcxxabi() {
    plain_build || skip "needs a plain build for this machine"
    build_mixed -stdlib=libc++ -static-russet
    EXPECTED_LIBRARY=libc++abi run ./mixed
}

test_plugins_on_both_libraries_in_either_order() {
    plain_build || skip "needs a plain build for this machine"
    local name caught=$'finally range NSObject closed\nfinally range NSObject closed'
    for name in libstdc++ libc++; do russet_cxx -shared -fPIC -stdlib=$name "$HERE/programs/catcher.mm" -o $name.plugin; done
    "$CLANG" "$SOURCE/tests/loader/images/c_host_main.c" -o host
    expect_output "$caught" ./host ./libstdc++.plugin ./libc++.plugin
    expect_output "$caught" ./host ./libc++.plugin ./libstdc++.plugin
}

run_cases "$@"

# test: once slow native foundation
# What `make foundation` leaves behind, and what it does when it cannot finish.
source "$(dirname "$0")/support/base.sh"

test_an_installed_tree_may_be_moved() {
    cmake --install "$BUILD" --prefix first >/dev/null
    mv first "second place"
    "second place/bin/russet" cc --foundation gnustep "$HERE/programs/resources.m" -o resources
    # An installed GNUstep's settings must not lead to its resources.
    echo GNUSTEP_LOCAL_LIBRARY=/nowhere >other.conf
    GNUSTEP_CONFIG_FILE=$PWD/other.conf expect_status 0 run ./resources
    expect_contains "$OUT" "$PWD/second place/lib/russet/gnustep/lib/GNUstep/Libraries/gnustep-base"
    expect_contains "$OUT" Asia/Tokyo
    expect_lacks "$(ldd ./resources)" "$BUILD"
}

test_frameworks_and_bundles_know_their_classes() {
    cp "$HERE"/programs/bundle/* .
    # shellcheck source=/dev/null
    (source "$BUILD/gnustep/environment.sh" && expect_status 0 make)
    expect_contains "$(cat derived_src/NSFramework_Kit.m)" '@"KitClass"'
    expect_contains "$(cat Plugin.bundle/Resources/Info-gnustep.plist)" Flavour
    local kit=$PWD/Kit.framework/Versions/Current
    russet_cc --foundation gnustep main.m -L"$kit" -Wl,-rpath,"$kit" -Wl,--no-as-needed -lKit -o main
    expect_output $'KitClass Kit.framework\nPluginClass Plugin.bundle' run ./main
}

test_a_failed_step_says_why_and_runs_again() {
    mkdir -p "a build/lib" bin
    touch "a build/lib/librusset.so" "a build/CMakeCache.txt"
    printf '#!/bin/sh\necho "apt is out of order" >&2\nexit 100\n' >bin/apt-get
    chmod +x bin/apt-get
    for _ in first second; do
        PATH=$PWD/bin:$PATH expect_failure "apt is out of order" "$SOURCE/frameworks/foundation/build.sh" "a build"
        expect_contains "$ERR" "this step failed: Fetching"
    done
    [[ ! -e "a build/lib/russet/gnustep/link.flags" ]] || fail "Base counts as built"
    rm -r "$(readlink "a build/gnustep")"
}

run_cases "$@"

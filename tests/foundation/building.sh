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

# shellcheck disable=SC2153 # check.sh sets SOURCE.
SCRIPTS=$SOURCE/frameworks/foundation/build
TARBALL=gnustep-base_1.31.1.orig.tar.gz
CHECKSUM=e7546f1c978a7c75b676953a360194a61e921cb45a4804497b4f346a460545cd

test_a_failed_step_says_why_and_runs_again() {
    mkdir -p "a build/lib" "my tarballs"
    touch "a build/lib/librusset.so" "a build/CMakeCache.txt"
    SOURCES="$PWD/my tarballs" expect_failure "my tarballs/$TARBALL is missing" "$SCRIPTS/build.sh" "a build"
    expect_contains "$ERR" "$CHECKSUM"
    expect_contains "$ERR" "this step failed: Fetching"
    echo "half a download" >"my tarballs/$TARBALL"
    SOURCES="$PWD/my tarballs" expect_failure "my tarballs/$TARBALL is damaged" "$SCRIPTS/build.sh" "a build"
    expect_contains "$ERR" "$CHECKSUM"
    [[ ! -e "a build/lib/russet/gnustep/link.flags" ]] || fail "Base counts as built"
    rm -r "$(readlink "a build/gnustep")"
}

# The mirror is a folder, and its tarball a line of text, pinned in a copy of the script's list.
test_a_download_is_checked_and_kept() {
    mkdir -p bin scripts mirror/debian/pool
    printf '#!/bin/sh\necho "copy:%s/mirror/debian/"\n' "$PWD" >bin/apt-get
    chmod +x bin/apt-get
    cp "$SCRIPTS/fetch.sh" scripts/
    echo "sample $(echo right | sha256sum | cut -d' ' -f1) pool/sample.tar" >scripts/sources.txt
    export PATH=$PWD/bin:$PATH XDG_CACHE_HOME=$PWD/cache SOURCES=
    echo wrong >mirror/debian/pool/sample.tar
    expect_failure "sample.tar could not be downloaded" scripts/fetch.sh sample
    expect_equal "$(ls cache/russet/sources)" ""
    echo right >mirror/debian/pool/sample.tar
    expect_output "$PWD/cache/russet/sources/sample.tar" scripts/fetch.sh sample
    rm -r mirror
    expect_output "$PWD/cache/russet/sources/sample.tar" scripts/fetch.sh sample
}

test_edit_scripts_compose_and_must_change_something() {
    mkdir -p edits tree/Headers
    ln -s Headers tree/include
    printf '%s\n' one two three >tree/Headers/a.h
    printf '%s\n' '#: Headers/a.h' '1d' >edits/first.sed
    printf '%s\n' '# Why.' '#: include/a.h' '3c 3' >edits/second.sed
    expect_status 0 "$SCRIPTS/edit.sh" edits tree out
    expect_equal "$(xargs <out/Headers/a.h), $(xargs <out/include/a.h)" "two three, two 3"
    printf '%s\n' '#: Headers/a.h' '1s/one/1/' >edits/third.sed
    expect_failure "third.sed:1: this section changes nothing" "$SCRIPTS/edit.sh" edits tree out
}

test_gnumakefile_tools_have_queues() {
    cat >GNUmakefile <<'EOF'
include $(GNUSTEP_MAKEFILES)/common.make
TOOL_NAME = counts
counts_OBJC_FILES = word_counts.m
counts_OBJCFLAGS = -fobjc-arc
include $(GNUSTEP_MAKEFILES)/tool.make
EOF
    cp "$SOURCE/examples/gnustep/word_counts.m" .
    # shellcheck source=/dev/null
    (source "$BUILD/gnustep/environment.sh" && expect_status 0 make)
    echo "b a b" >words
    expect_output $'     2 b\n     1 a' run obj/counts words
}

run_cases "$@"

#!/bin/bash
# Usage: build.sh BUILD_DIR
# The outside half of `make foundation`: compiles GNUstep Base and libdispatch into two archives in BUILD_DIR/gnustep,
# and gathers headers and resources in BUILD_DIR/lib/russet/gnustep. cmake/Foundation.cmake then links them with our
# code. JOBS is the number of compilers to run at once, and FOUNDATION_LAUNCHER a program such as ccache to run them.
#
# Each step leaves a stamp of its inputs when it succeeds, and runs again only when they or its own code change.
set -euo pipefail
shopt -s nullglob

die() {
    echo "make foundation: $*" >&2
    exit 1
}

[[ $# == 1 ]] || die "usage: $0 BUILD_DIR"
[[ -f $1/lib/librusset.so ]] || die "Russet is not built in $1; run make first"
here=$(cd "$(dirname "$0")" && pwd -P)
project=$(cd "$here/../../.." && pwd -P)
frameworks=$project/frameworks
build=$(cd "$1" && pwd -P)
result=$build/lib/russet/gnustep
clang=$(sed -n 's/^RUSSET_CC:[A-Z]*=//p' "$build/CMakeCache.txt")
clang=$(command -v "${clang:-clang}") || die "the clang that built Russet is not installed"
clangxx=${clang%clang*}clang++${clang##*clang}
jobs=${JOBS:-$(nproc)}
launcher=${FOUNDATION_LAUNCHER:-}
unset "${!GNUSTEP_@}" MAKEFLAGS MFLAGS MAKELEVEL CFLAGS CXXFLAGS CPPFLAGS OBJCFLAGS LDFLAGS DESTDIR

# Sets $work, the folder for sources and objects. gnustep-make cannot work under a path with spaces and the like, so
# such a build folder gets a link to a temporary one. For the same reason everything else is reached through links.
choose_work_folder() {
    if [[ ! -d $build/gnustep ]]; then
        rm -f "$build/gnustep"
        if [[ $build =~ ^[A-Za-z0-9/._+-]+$ ]]; then
            mkdir "$build/gnustep"
        else
            ln -s "$(mktemp -d /tmp/russet-gnustep.XXXXXX)" "$build/gnustep"
        fi
    fi
    work=$(cd "$build/gnustep" && pwd -P)
    mkdir -p "$work"/{logs,stamps}
    ln -sfn "$project" "$work/project"
    ln -sfn "$build" "$work/russet"
    exec 9>"$work/lock"
    flock 9
}

# fingerprint FILE_OR_FOLDER...
fingerprint() { find "$@" -type f -print0 | sort -z | xargs -0 cksum | cksum; }

# step FUNCTION TITLE INPUTS: the function's output goes to a log, and what it writes to descriptor 3 to the user.
step() {
    local name=$1 title=$2 stamp=$work/stamps/$1 log=$work/logs/$1.log inputs status
    inputs="$3 $(declare -f "$name" | cksum)"
    [[ ! -f $stamp || $(<"$stamp") != "$inputs" ]] || return 0
    echo "$title"
    rm -f "$stamp"
    # Run as a condition, the function would not stop at its first error.
    set +e
    (
        set -e
        "$name"
    ) 3>&1 >"$log" 2>&1 </dev/null
    status=$?
    set -e
    if ((status != 0)); then
        grep -m 10 -A 2 'error:' "$log" >&2 || tail -n 20 "$log" >&2
        die "this step failed: $title. Its log is $log. Run make foundation again to go on from there."
    fi
    echo "$inputs" >"$stamp"
}

# copy_changed OPTION... FROM... TO: files that are the same keep their dates, so nothing is compiled for their sake.
# Where two sources have a file, the first wins.
copy_changed() { rsync --recursive --links --checksum --executability "$@"; }

unpack() {
    local base make swift
    base=$("$here/fetch.sh" base)
    make=$("$here/fetch.sh" make)
    swift=$("$here/fetch.sh" swift)
    cd "$work"
    rm -rf pristine base dispatch dispatch-build make root stamps/*
    mkdir -p pristine/{base,dispatch} make
    tar --no-same-owner -xf "$base" -C pristine/base --strip-components=1
    tar --no-same-owner -xf "$make" -C make --strip-components=1
    tar --no-same-owner -xf "$swift" -C pristine/dispatch --strip-components=2 \
        "$(basename "$swift" .orig.tar.xz | tr _ -)/swift-corelibs-libdispatch"
    cp -a pristine/{base,dispatch} .
    ln -s Headers pristine/base/include
    ln -s . pristine/dispatch/include
}

# edit TREE FRAMEWORK: brings the working copy of a source tree up to date with a framework's edit scripts.
edit() {
    "$here/edit.sh" "$frameworks/$2/edits" "$work/pristine/$1" "$work/edited/$1"
    copy_changed --exclude=/include "$work"/{edited,pristine}/"$1/" "$work/$1"
}

edit_base() { edit base foundation; }
edit_dispatch() { edit dispatch dispatch; }

# It is built without our headers, and so as on any Linux: frameworks/dispatch makes its objects Objective-C objects.
compile_dispatch() {
    local flags="-w -gdwarf-4 -gline-tables-only -fno-plt -ftls-model=initial-exec"
    cmake -S "$work/dispatch" -B "$work/dispatch-build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_COMPILER="$clang" -DCMAKE_CXX_COMPILER="$clangxx" -DCMAKE_{C,CXX}_COMPILER_LAUNCHER="$launcher" \
        -DCMAKE_{C,CXX}_FLAGS="$flags" -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF -DHAVE_OBJC=OFF
    cmake --build "$work/dispatch-build" --parallel "$jobs" --target dispatch
}

# configure_here OPTION...: runs a configure script whose trial programs are to be built on Russet. Base and
# libdispatch do not exist yet, so `-ldispatch` finds an empty library.
configure_here() {
    mkdir -p "$work/trial"
    echo '!<arch>' >"$work/trial/libdispatch.a"
    local libraries=$work/russet/lib
    LD_LIBRARY_PATH=$libraries:$libraries/russet/gnustep/lib ./configure "$@" \
        CC="$clang" CXX="$clangxx" CPP="$clang -E" \
        CPPFLAGS="-I$work/project/frameworks/foundation/gnu -I$work/project/include -I$work/dispatch" \
        LDFLAGS="-L$work/trial -L$libraries/russet/gnustep/lib -L$libraries -L$libraries/russet" \
        LIBS="-lrusset-gnu -lrusset"
}

# gnustep-make gets a root of its own, so that an installed GNUstep is neither used nor changed.
install_make() {
    cd "$work/make"
    configure_here --prefix="$work/root/usr" --with-layout=fhs-system --with-libdir=lib \
        --with-config-file="$work/GNUstep.conf" --with-library-combo=ng-gnu-gnu --with-runtime-abi=macosx-10.15 \
        --disable-install-ld-so-conf --disable-strict-v2-mode
    # The flags for trial programs are not for projects.
    sed -i -E 's/^(CPPFLAGS|LDFLAGS)( *)=.*/\1\2=/' config.make
    make install
    mkdir -p "$work/root/usr/share/GNUstep/Makefiles/Additional"
    ln -sf "$work/project/frameworks/foundation/russet.make" "$work/root/usr/share/GNUstep/Makefiles/Additional/"
    cat >"$work/environment.sh" <<EOF
# Source this file to build GNUmakefile projects with gnustep-make, on Russet.
export RUSSET_WORK=$work GNUSTEP_CONFIG_FILE=$work/GNUstep.conf
export GNUSTEP_MAKEFILES=$work/root/usr/share/GNUstep/Makefiles PATH=$work/root/usr/bin:$work/russet/lib/russet/gnustep/bin:\$PATH
export LIBRARY_COMBO=ng-gnu-gnu RUNTIME_VERSION=macosx-10.15 CC=$clang CXX=$clangxx
EOF
}

enter_base() {
    # shellcheck source=/dev/null
    source "$work/environment.sh"
    export RUSSET_BUILDING_BASE=1
    cd "$work/base"
}

# The ac_cv_ answers stand for the library that `-ldispatch` does not find yet.
configure_base() {
    enter_base
    configure_here --with-config-file=./GNUstep.conf --with-default-config="$work/GNUstep.conf" \
        --disable-environment-config-file --with-installation-domain=LOCAL --disable-bfd --disable-zeroconf \
        OBJCFLAGS="-fobjc-runtime=macosx-10.15 -Xclang -fno-constant-cfstrings" \
        ac_cv_lib_dispatch_dispatch_queue_create=yes ac_cv_func_dispatch_queue_create_with_target=yes \
        ac_cv_func__dispatch_main_queue_callback_4CF=yes ac_cv_func__dispatch_get_main_queue_handle_4CF=yes
    # What Base itself links, less what only its trial programs did.
    sed -n 's/^ *CONFIG_SYSTEM_LIBS *+= *//p' config.mak | tr ' ' '\n' | grep -vE '^(-l(dispatch|russet.*|objc))?$' \
        >"$work/base.flags"
}

# Copies make's output to the log, and counts the files for the user.
show_progress() {
    local line count=0
    while IFS= read -r line; do
        echo "$line"
        if [[ $line == *'Compiling file'* ]] && ((++count % 25 == 0)); then echo "  $count files" >&3; fi
    done
}

# make notices a changed source or header, but not a changed flag.
compile_base() {
    enter_base
    cmp -s "$frameworks/foundation/russet.make" compiled-with.make || rm -rf Source/obj Source/Additions/obj
    cp "$frameworks/foundation/russet.make" compiled-with.make
    make -C Source -j"$jobs" CC="$launcher $clang" 2>&1 | show_progress
}

gather_resources() {
    enter_base
    local libraries=$result/lib/GNUstep
    for folder in Resources NSTimeZones; do make -C "$folder" install GNUSTEP_LIBRARY="$work/root/Library"; done
    mkdir -p "$libraries/DTDs"
    cp -R "$work/root/Library/Libraries" "$libraries/"
    cp Tools/*.dtd "$libraries/DTDs/"
    cp COPYING.LIB "$result/"
    cp "$work/dispatch/LICENSE" "$result/LICENSE.libdispatch"
    # Base ignores a configuration that others can write.
    install -m 644 "$frameworks/foundation/GNUstep.conf" "$result/lib/"
    install -m 644 base.make "$GNUSTEP_MAKEFILES/Additional/base.make"
}

# One folder gets the headers of Base, of libdispatch and of our frameworks. Foundation.h imports our additions.
gather_headers() {
    local staged=$work/headers header
    rm -rf "$staged"
    mkdir -p "$staged"/{dispatch,os}
    cd "$work/pristine"
    cp -R base/Headers/{CoreFoundation,Foundation,GNUstepBase} "$frameworks/foundation/gnu/objc" "$staged/"
    rm "$staged"/GNUstepBase/*.in
    cp "$work/base/Source/GNUstepBase/GSConfig.h" "$staged/GNUstepBase/"
    cp dispatch/dispatch/*.h "$staged/dispatch/"
    cp dispatch/os/{object,generic_base,generic_unix_base}.h "$staged/os/"
    cp -R "$work"/edited/*/include/. "$staged/"
    for folder in "${header_folders[@]}"; do cp -R "$folder/." "$staged/"; done
    for header in "$frameworks"/foundation/include/Foundation/*.h; do
        printf '#ifdef __OBJC__\n#import <Foundation/%s>\n#endif\n' "${header##*/}"
    done >>"$staged/Foundation/Foundation.h"
    copy_changed --delete "$staged/" "$result/include"
}

"$project/scripts/install-packages" "$frameworks/foundation/packages.txt"
choose_work_folder
mkdir -p "$result/lib"
header_folders=()
for framework in dispatch foundation corefoundation xctest; do
    [[ ! -d $frameworks/$framework/include ]] || header_folders+=("$frameworks/$framework/include")
done

# Unpacking removes every stamp. Without the results, the stamps of the steps that gathered them are void.
[[ -d $result/include ]] || rm -f "$work"/stamps/gather_*
base_edits=$(fingerprint "$frameworks/foundation/edits" "$here/edit.sh")
dispatch_edits=$(fingerprint "$frameworks/dispatch/edits" "$here/edit.sh")
step unpack "Fetching and unpacking GNUstep Base and libdispatch" "$work $clang $(fingerprint "$here/sources.txt")"
step edit_dispatch "Editing libdispatch" "$dispatch_edits"
step edit_base "Editing Base" "$base_edits"
step compile_dispatch "Compiling libdispatch" "$dispatch_edits"
step install_make "Configuring gnustep-make" ""
step configure_base "Configuring Base" ""
step compile_base "Compiling Base, about 260 files the first time" \
    "$base_edits $(fingerprint "$frameworks"/foundation/{base,gnu,russet.make} "$project/include")"
step gather_resources "Gathering Base's resources" "$(fingerprint "$frameworks/foundation/GNUstep.conf")"
step gather_headers "Gathering headers" \
    "$base_edits $dispatch_edits $(fingerprint "${header_folders[@]}" "$frameworks/foundation/gnu")"

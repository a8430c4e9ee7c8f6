#!/bin/bash
# Builds Debian's GNUstep Base for the Russet in BUILD_DIR, into BUILD_DIR/lib/russet/gnustep.
# Usage: build.sh BUILD_DIR. JOBS is the number of compilers to run at once.
#
# Each step leaves a stamp of its inputs when it succeeds, and runs again only when they change.
set -euo pipefail

die() {
    echo "make foundation: $*" >&2
    exit 1
}

[[ $# == 1 ]] || die "usage: $0 BUILD_DIR"
[[ -f $1/lib/librusset.so ]] || die "Russet is not built in $1; run make first"
here=$(cd "$(dirname "$0")" && pwd -P)
build=$(cd "$1" && pwd -P)
result=$build/lib/russet/gnustep
clang=$(sed -n 's/^RUSSET_CC:[A-Z]*=//p' "$build/CMakeCache.txt")
clang=$(command -v "${clang:-clang}") || die "the clang that built Russet is not installed"
jobs=${JOBS:-$(nproc)}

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
    mkdir -p "$work"/{lib,logs,stamps}
    ln -sfn "$here/../.." "$work/project"
    ln -sfn "$build" "$work/russet"
    exec 9>"$work/lock"
    flock 9
}

# fingerprint FILE_OR_FOLDER...
fingerprint() { find "$@" -type f -print0 | sort -z | xargs -0 cat | cksum; }

# step FUNCTION TITLE INPUTS: the function's output goes to a log, and what it writes to descriptor 3 to the user.
step() {
    local name=$1 title=$2 stamp=$work/stamps/$1 log=$work/logs/$1.log status
    inputs+=" $3"
    [[ ! -f $stamp || $(<"$stamp") != "$inputs" ]] || return 0
    echo "$title"
    rm -f "$stamp" "$result/link.flags"
    # Run as a condition, the function would not stop at its first error.
    set +e
    (
        set -e
        "$name"
    ) 3>&1 >"$log" 2>&1 </dev/null
    status=$?
    set -e
    if ((status != 0)); then
        tail -n 20 "$log" >&2
        die "this step failed: $title. Its log is $log. Run make foundation again to go on from there."
    fi
    echo "$inputs" >"$stamp"
}

# apt gets a list and a state of its own, with a deb-src line for each of the system's deb lines.
fetch() {
    rm -rf "$work/download"
    mkdir -p "$work"/download/{parts,lists/partial,cache/archives/partial}
    cd "$work/download"
    local apt=(apt-get -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/parts"
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache")
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' 'Component: main' | sort -u | sed 's/.*/deb &\ndeb-src &/' >sources.list
    [[ -s sources.list ]] || die "apt has no Debian sources"
    # Another publisher's repository may have no source packages, or a key that only the system's list names.
    "${apt[@]}" -o Acquire::Languages=none update || true
    "${apt[@]}" source --download-only gnustep-base
    "${apt[@]}" download gnustep-make gnustep-common
    rm -rf lists cache
}

# gnustep-make is unpacked into a root of its own, so that an installed GNUstep is neither used nor changed.
unpack() {
    rm -rf "$work/base" "$work/root"
    dpkg-source --no-check -x "$work"/download/gnustep-base_*.dsc "$work/base"
    grep -qx 'MINOR_VERSION=28' "$work/base/Version" ||
        die "apt offers $(grep '^VERSION=' "$work/base/Version"), and Russet's remedies are for Debian 12's Base 1.28"
    local script file
    for script in "$here"/edits/*.sed; do
        for file in $(sed -n 's/^#: //p' "$script" | xargs); do
            sed -i.original -f "$script" "$work/base/$file"
            ! cmp -s "$work/base/$file"{,.original} || die "$script changes nothing in $file"
        done
    done
    for package in "$work"/download/*.deb; do dpkg-deb -x "$package" "$work/root"; done
    ln -s /usr/share/misc "$work/root/usr/share/misc"
    sed "s,=/usr,=$work/root/usr," "$work/root/etc/GNUstep/GNUstep.conf" >"$work/GNUstep.conf"
    cp "$here/russet.make" "$work/root/usr/share/GNUstep/Makefiles/Additional/"
    cat >"$work/environment.sh" <<EOF
# Source this file to build GNUmakefile projects with gnustep-make, on Russet.
export RUSSET_WORK=$work GNUSTEP_CONFIG_FILE=$work/GNUstep.conf
export GNUSTEP_MAKEFILES=$work/root/usr/share/GNUstep/Makefiles PATH=$work/root/usr/bin:\$PATH
export LIBRARY_COMBO=ng-gnu-gnu RUNTIME_VERSION=macosx-10.15 CC=$clang CXX=${clang%clang*}clang++${clang##*clang}
EOF
}

enter_base() {
    unset "${!GNUSTEP_@}" MAKEFLAGS MFLAGS MAKELEVEL CFLAGS CPPFLAGS OBJCFLAGS LDFLAGS DESTDIR
    # shellcheck source=/dev/null
    source "$work/environment.sh"
    export HOME=$work LD_LIBRARY_PATH=$work/lib:$work/russet/lib
    cd "$work/base"
}

compile_flags=(-O2 -gdwarf-4 -fPIC -fblocks -fno-plt -Wall -Wextra -D_GNU_SOURCE)

build_gnu_library() {
    # shellcheck disable=SC2016 # $ORIGIN is the dynamic linker's.
    echo '-Wl,-rpath,$ORIGIN:$ORIGIN/../../.. -Wl,-z,nodelete -Wl,-z,noexecstack' >"$work/library.flags"
    "$clang" "${compile_flags[@]}" -std=gnu11 -fexceptions -fvisibility=hidden -I"$here/include" -I"$here/../../include" \
        -shared "$here"/runtime/*.c -o "$work/lib/librusset-gnu.so.1" -Wl,-soname,librusset-gnu.so.1 \
        "@$work/library.flags" -Wl,--no-undefined "$build/lib/librusset.so.1"
    ln -sf librusset-gnu.so.1 "$work/lib/librusset-gnu.so"
}

configure() {
    enter_base
    local includes="-I$work/project/frameworks/foundation/include -I$work/project/include"
    ./configure --with-config-file=./GNUstep.conf --with-default-config="$work/root/etc/GNUstep/GNUstep.conf" \
        --disable-environment-config-file --with-installation-domain=LOCAL \
        --disable-bfd --disable-libdispatch --disable-zeroconf \
        CPP="$clang -E" CPPFLAGS="$includes" OBJCFLAGS="-fobjc-runtime=macosx-10.15 -Xclang -fno-constant-cfstrings" \
        LDFLAGS="-L$work/lib -L$work/russet/lib" LIBS="-lrusset-gnu -lrusset"
}

# Copies make's output to the log, and counts the files for the user.
show_progress() {
    local line count=0
    while IFS= read -r line; do
        echo "$line"
        if [[ $line == *'Compiling file'* ]] && ((++count % 25 == 0)); then echo "  $count files" >&3; fi
    done
}

compile() {
    enter_base
    rm -rf "$work/remedies" Source/obj/libgnustep-base.so*
    mkdir "$work/remedies"
    (cd "$work/remedies" &&
        "$clang" "${compile_flags[@]}" -fobjc-runtime=macosx-10.15 "@$here/compile.flags" -I"$here/include" \
            -I"$here/../../include" -isystem "$work/base/Headers" -isystem "$work/base/Source" -c "$here"/base/*.m)
    make -C Source -j"$jobs" 2>&1 | show_progress
}

# link.flags comes last, because the command takes it to mean that all the rest is there.
assemble() {
    enter_base
    for folder in Source Resources NSTimeZones; do make -C "$folder" install; done
    install -D -m 644 base.make "$GNUSTEP_MAKEFILES/Additional/base.make"
    local installed=$work/root/usr/local
    rm -rf "$result"
    mkdir -p "$result"/{include,lib/GNUstep/DTDs}
    cp -R "$installed"/include/GNUstep/{Foundation,GNUstepBase} "$here/include/objc" "$result/include/"
    cp -RP "$installed"/lib/libgnustep-base.so* "$work"/lib/* "$result/lib/"
    cp -R "$installed/lib/GNUstep/Libraries" "$result/lib/GNUstep/"
    cp Tools/*.dtd "$result/lib/GNUstep/DTDs/"
    cp COPYING.LIB "$result/"
    # Base ignores a configuration that others can write.
    install -m 644 "$here/GNUstep.conf" "$result/lib/"
    cp "$here/compile.flags" "$result/"
    # gnustep-make runs this one of Base's programs to write a bundle's Info file.
    "$clang" -fobjc-runtime=macosx-10.15 -fblocks "@$here/compile.flags" -ISource -I"$result/include" -I"$here/../../include" \
        Tools/plmerge.m -o "$work/root/usr/bin/plmerge" -L"$result/lib" -L"$build/lib" "@$here/link.flags" -lrusset \
        -Wl,-rpath,"$work/russet/lib/russet/gnustep/lib:$work/russet/lib"
    cp "$here/link.flags" "$result/"
}

"$here/../../scripts/install-packages" "$here/packages.txt"
choose_work_folder
[[ -f $result/link.flags ]] || rm -f "$work/stamps/assemble"

# A step's inputs include those of the steps before it, except that a change to our sources needs no new configure.
inputs=
step fetch "Fetching Debian's gnustep-base and gnustep-make" ""
step unpack "Unpacking them" "$work $clang $(fingerprint "$0" "$here/russet.make" "$here/edits")"
unpacked=$inputs
step build_gnu_library "Building the GNU interfaces" "$(fingerprint "$here"/{runtime,include} "$here/../../include")"
library=$inputs
inputs=$unpacked
step configure "Configuring Base" ""
step compile "Compiling Base, about 240 files" "$library $(fingerprint "$here/base" "$build/lib/russet-start.o")"
step assemble "Putting it in $result" "$(fingerprint "$here"/{GNUstep.conf,compile.flags,link.flags})"
echo "GNUstep Base is ready: russet run --foundation gnustep FILE.m"

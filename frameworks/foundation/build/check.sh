#!/bin/bash
# Usage: check.sh BUILD_DIR [FOLDER...]
# Runs Base's own tests, or those in the named folders, on the Foundation in BUILD_DIR. Those that use the network are
# left out. It fails for any failure but those in differences.txt, where Base expects what a Mac does not do.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd -P)
work=$(cd "$1/gnustep" && pwd -P)
# shellcheck source=/dev/null
source "$work/environment.sh"
unset MAKEFLAGS MFLAGS MAKELEVEL

# The tests reach up into Base's source by relative paths, so their copy lies beside the original.
check=$work/base/Check
rm -rf "$check"
mkdir -p "$check/home"
cp -R "$work/pristine/base/Tests/base" "$check/"
cd "$check/base"
rm -r GSTLS NSConnection NSHost NSURL NSURL{Connection,Handle,Protocol,Session} NSFileHandle/socket.m \
    NSStream/{basic,socket,socket_cs}.m NSMethodSignature/general.m
# This would read Base's own build settings, whose paths hold only inside its source.
rm NSRunLoop/GNUmakefile.preamble
# One test takes it that Foundation.h declares the runtime's private functions.
echo 'runtime.m_FILE_FLAGS = -include objc/objc-arc.h' >Functions/GNUmakefile.preamble
export HOME=$check/home LANG=C.UTF-8
# Some tests include Base's private headers.
export ADDITIONAL_INCLUDE_DIRS="-idirafter $work/base/Source"

folders=("${@:2}")
((${#folders[@]})) || folders=(*/)
for folder in "${folders[@]}"; do
    [[ -d $folder ]] || { echo "Base has no tests named $folder, or they use the network" >&2 && exit 1; }
done

# Each folder gets a runner of its own, which writes its logs where it starts.
# shellcheck disable=SC2016 # The inner shell expands these.
printf '%s\n' "${folders[@]%/}" | xargs -P "${JOBS:-$(nproc)}" -I{} sh -c \
    'mkdir -p "../logs/$1" && cd "../logs/$1" && echo "$1" && gnustep-tests --timeout 120s "../../base/$1" >output 2>&1 || true' \
    sh {}

# Prints a line for each failure, which starts with FOLDER/FILE:LINE for a check or a set, and FOLDER/FILE otherwise.
list_failures() {
    awk '
        FNR == 1 { folder = FILENAME; sub("^../logs/", "", folder); sub("/.*", "", folder) }
        /^Failed (test|set):/ && match($0, /[^ \/]+:[0-9]+ \.\.\./) { print folder "/" substr($0, RSTART); next }
        /^Failed / { sub(/^Failed [a-z]+: */, ""); print folder "/" $0 }
    ' ../logs/*/tests.log
}

count() { cat ../logs/*/tests.log | grep -c "^$1" || true; }

unexpected=$(list_failures | awk 'NR == FNR { listed[$1]; next } !($1 in listed)' "$here/differences.txt" -)
echo "$(count 'Completed file') files ran: $(count 'Passed test') checks passed, $(count Failed) failed," \
    "$(count 'Dashed hope') hopes were dashed. The logs are in $check/logs."
[[ -z $unexpected ]] || { printf 'These failures are not in differences.txt:\n%s\n' "$unexpected" >&2 && exit 1; }
(($(count 'Passed test') > 0))

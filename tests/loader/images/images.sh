# shellcheck shell=bash
# What the tests of several images share.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../support/check.sh"

# Compiles sources from this folder, given by name, into the current folder. Flags may come among the names.
compile() {
    local word words=()
    for word in "$@"; do
        if [[ $word == -* ]]; then words+=("$word"); else words+=("$HERE/images/$word"); fi
    done
    russet_cc -c -fPIC "${words[@]}"
}

library() { russet_cc -shared -o "$@"; } # OUTPUT INPUT...

# Links ./a.out, keeping every library that is named.
program() { russet_cc -Wl,--no-as-needed "$@"; }

lines() { printf '%s\n' "$@"; }

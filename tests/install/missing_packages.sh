# test: once native
# scripts/install-packages, over stand-ins for the package tools.
source "$(dirname "$0")/../support/check.sh"

mkdir bin
stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"$SCRATCH/bin/$1" && chmod +x "$SCRATCH/bin/$1"; }
stand_in dpkg-query 'echo "installed present"; echo "config-files removed"; exit 1'
stand_in apt-get 'echo "apt-get $*"'
stand_in sudo 'printf "sudo "; exec "$@"'
PATH=$SCRATCH/bin:$PATH

install_as() { # USER-ID LIST-TEXT
    stand_in id "echo $1"
    printf '%b' "$2" >list
    expect_status 0 "$SOURCE/scripts/install-packages" list
}

test_is_silent_when_nothing_is_missing() {
    install_as 1000 '# A comment.\npresent # Another.\r\n'
    expect_equal "$OUT" ""
}

test_says_what_it_will_install_first() {
    install_as 0 'present\nremoved\nunknown\n'
    expect_contains "${OUT%%$'\n'*}" "missing: removed unknown"
    expect_contains "$OUT" "--no-install-recommends removed unknown"
    expect_lacks "$OUT" sudo
}

test_uses_sudo_when_not_root() {
    install_as 1000 'unknown\n'
    expect_equal "$(grep -c '^sudo apt-get' <<<"$OUT")" 2
}

run_cases "$@"

# test: once native
# No release drops a symbol that an earlier one exported.
source "$(dirname "$0")/../support/check.sh"

test_every_listed_symbol_is_exported() {
    cp "$SOURCE/packaging/exported-symbols.txt" listed
    [[ -s listed ]] || fail "the list is empty"
    # Only x86-64 has these forms of the messenger.
    [[ $(uname -m) == x86_64 ]] || sed -i -E '/_(stret|fpret|fp2ret)(@|$)/d' listed
    "$SOURCE/scripts/list-exports" "$BUILD" >exported
    expect_status 1 grep -vxF -f exported listed
}

run_cases "$@"

# test: once native
# The manual's links lead somewhere, also once it is installed, and the README's lead to every page.
source "$(dirname "$0")/../support/check.sh"

check_links() { python3 "$HERE/check_links.py" "$@"; }

test_every_link() { check_links "$SOURCE"/*.md "$SOURCE"/*/*.md; }

test_every_link_of_an_installed_copy() {
    DESTDIR=$PWD cmake --install "$BUILD" --prefix /prefix --component manual >/dev/null
    check_links prefix/share/doc/russet/README.md prefix/share/doc/russet/docs/*.md
}

test_the_readme_lists_every_page() {
    local page
    for page in "$SOURCE"/docs/*.md; do
        grep -qF "](docs/${page##*/})" "$SOURCE/README.md" || fail "README.md has no link to docs/${page##*/}"
    done
}

test_a_dead_link_fails() {
    local tick='`'
    printf '%s\n' "## The ${tick}malloc_size$tick, again" "$tick$tick$tick" '# comment' "$tick$tick$tick" >target.md
    echo "[a](target.md#the-malloc_size-again) ${tick}table[0](x)$tick" >right.md
    expect_status 0 check_links right.md
    echo '[a](absent.md)' >file.md
    expect_failure "file.md:1: absent.md: no such file" check_links file.md
    echo '[a](target.md#comment)' >anchor.md
    expect_failure "no such heading" check_links anchor.md
}

run_cases "$@"

# test: once slow native
# What `make package` builds.
source "$(dirname "$0")/../support/check.sh"

cpack --config "$BUILD/CPackConfig.cmake" -B "$SCRATCH" >log 2>&1 || fail "$(<log)"

expect_runs_an_example() { # PREFIX
    expect_output "Counter counted to 3" "$1/bin/russet" run "$1"/share/doc/russet/examples/projects/{main,counter}.m
}

test_deb() {
    local version package
    version=$("$CLANG" -dumpversion)
    for package in {clang,lld}-"${version%%.*}" libnettle8 libstdc++6; do
        expect_contains "$(dpkg-deb --field ../russet_*.deb Depends)" "$package"
    done
    dpkg-deb --extract ../russet_*.deb root
    expect_runs_an_example root/usr
    [[ -f root/usr/share/man/man1/russet.1 && -f root/usr/share/doc/russet/copyright ]] || fail "documents are missing"
    # So it can clash with no other package, GCC's libobjc included.
    expect_equal "$(cd root && find . -not -type d -not -ipath '*russet*')" ""
}

test_tarball() {
    tar -xf ../russet-*.tar.gz --strip-components=1
    expect_runs_an_example .
}

run_cases "$@"

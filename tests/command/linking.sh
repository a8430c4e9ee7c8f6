# test: once slow native
# Every way of linking, with every linker.
source "$(dirname "$0")/../support/check.sh"

samples=$HERE/samples
linkers=(-fuse-ld=bfd -fuse-ld=gold -fuse-ld=lld -fuse-ld=mold)

russet cc -c -O2 -ffunction-sections -fdata-sections "$samples"/{report,greeter,loud,unnamed}.m
mkdir lto
(cd lto && russet cc -c -O2 -flto "$samples"/{report,greeter,loud,unnamed}.m)

# A member that cannot be linked, which shows that -ObjC is not --whole-archive.
russet cc -c -x c - -o broken.o <<<'void absent(void); void broken(void) { absent(); }'
cp loud.o a_category_with_a_long_name.o
ar rcs libparts.a broken.o greeter.o a_category_with_a_long_name.o unnamed.o

expect_program() { # OUTPUT ARGUMENTS...
    russet cc -Werror "${@:2}"
    expect_output "$1" ./a.out
    RUSSET_TIER=general expect_output "$1" ./a.out
}

test_each_linker_keeps_classes_and_categories() {
    local linker mode
    for linker in "${linkers[@]}"; do
        for mode in -pie -no-pie -static-russet -static; do
            expect_program "hello category class" "$linker" $mode -Wl,--gc-sections ../{report,greeter,loud,unnamed}.o
        done
    done
    expect_program "hello category class" -static-pie ../{report,greeter,loud,unnamed}.o
}

test_options_that_drop_or_fold_sections() {
    local objects=(../{report,greeter,loud,unnamed}.o) linker
    for linker in bfd lld; do
        expect_program "hello category class" -fuse-ld=$linker -Wl,--gc-sections,-z,start-stop-gc "${objects[@]}"
    done
    for linker in gold lld mold; do
        expect_program "hello category class" -fuse-ld=$linker -Wl,--gc-sections,--icf=all "${objects[@]}"
    done
    expect_program "hello category class" -fuse-ld=lld -static-russet -Wl,--icf=safe,--fatal-warnings "${objects[@]}"
}

test_link_time_optimization() {
    local linker
    for linker in "${linkers[@]}"; do
        expect_program "hello category class" "$linker" -O2 -flto -Wl,--gc-sections ../lto/*.o
    done
}

test_link_time_optimization_of_arc() {
    local kind
    for kind in full thin; do
        russet cc -Werror -c -O2 -fobjc-arc -flto=$kind "$samples/counted.m"
        expect_equal "$(head -c 2 counted.o)" BC
        expect_program "3 died" -O2 -flto=$kind counted.o
    done
    ar rcS libcounted.a counted.o
    expect_program "3 died" -fuse-ld=lld -L. -lcounted
    expect_status 0 russet cc -O2 -fobjc-arc -flto -fuse-ld=gold "$samples/counted.m"
    expect_contains "$ERR" "linking with lld, since gold cannot"
    expect_output "3 died" ./a.out
}

test_arc_is_compiled_without_lto_if_there_is_no_lld() {
    cat >bare-clang <<'END'
#!/bin/sh
[ "$1" != -print-prog-name=ld.lld ] || exec echo ld.lld
exec "$CLANG" "$@"
END
    chmod +x bare-clang
    RUSSET_CC=./bare-clang expect_status 0 russet cc -O2 -fobjc-arc -flto "$samples/counted.m"
    expect_contains "$ERR" "-flto is left out"
    expect_output "3 died" ./a.out
}

# The system's own start files may lack the marks, so they are left out.
test_a_library_keeps_its_marks_for_branch_protection() {
    local flag=-fcf-protection=full marks="IBT, SHSTK"
    [[ $(uname -m) == x86_64 ]] || flag=-mbranch-protection=standard marks="BTI, PAC"
    russet cc -shared -nostartfiles $flag "$samples/greeter.m" -o libgreeter.so
    expect_contains "$(readelf --notes libgreeter.so)" "$marks"
}

test_archives_give_up_their_categories_only_to_objc() {
    local linker
    expect_program hello ../report.o ../libparts.a
    for linker in "${linkers[@]}"; do expect_program "hello category class" "$linker" -ObjC ../report.o ../libparts.a; done
    expect_program "hello category class" ../report.o -L .. -lparts -Wl,-z,now,-ObjC
    expect_program "hello category class" -Xlinker -ObjC -l:libparts.a ../report.o -L.. ../libparts.a -static
}

test_objc_reads_thin_and_bitcode_archives() {
    ar rcsT libthin.a ../{broken,greeter,a_category_with_a_long_name,unnamed}.o
    expect_program "hello category class" -ObjC ../report.o libthin.a
    ar rcS libbitcode.a ../broken.o ../lto/{greeter,loud,unnamed}.o
    expect_program "hello category class" -ObjC -flto -fuse-ld=lld ../report.o libbitcode.a
}

test_objc_refuses_a_damaged_archive() {
    head -c -100 ../libparts.a >libshort.a
    expect_failure "libshort.a: the archive is cut short" russet cc -ObjC ../report.o libshort.a
    printf '!<arch>\n%080d' 0 >libnoise.a
    expect_failure "libnoise.a: the archive is damaged" russet cc -ObjC ../report.o libnoise.a
}

test_both_cxx_libraries() {
    local library mode
    russet cc -c "$samples/only_c.c"
    for library in libstdc++ libc++; do
        russet c++ -Werror -stdlib=$library -c "$samples/mixed.mm"
        for mode in -pie -static-russet -static; do
            russet c++ -Werror -stdlib=$library $mode mixed.o only_c.o ../greeter.o
            expect_output "finally c++ hello 7" ./a.out
        done
    done
}

test_plain_clang_needs_only_the_library_flag() {
    local linker library
    for linker in "${linkers[@]}"; do
        for library in -lrusset -lobjc; do
            "$CLANG" "$linker" -Wl,--gc-sections ../{report,greeter,loud,unnamed}.o -L"$BUILD/lib/russet" -L"$BUILD/lib" \
                -Wl,-rpath,"$BUILD/lib" -lrusset-root $library
            expect_output "hello category class" ./a.out
        done
    done
}

run_cases "$@"

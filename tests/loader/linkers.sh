# test: once slow native
# However an image is linked, the runtime finds all of it, and loads it in the same order.
source "$(dirname "$0")/images/images.sh"

linkers=(-fuse-ld=bfd -fuse-ld=gold -fuse-ld=lld -fuse-ld=mold)
whole=$(lines load\ {Base,Derived,First,Second} constructor "base first second")

compile -O2 -ffunction-sections -fdata-sections base.m derived.m first.m second.m family_main.c
mkdir lto
(cd lto && compile -O2 -flto base.m derived.m first.m second.m family_main.c)

expect_whole() {
    program "$@"
    expect_output "$whole" ./a.out
}

test_classes_come_before_categories_in_either_link_order() {
    expect_whole ../{base,derived,first,second,family_main}.o
    expect_whole ../{family_main,first,second,derived,base}.o
}

test_a_static_program_starts_as_a_dynamic_one_does() {
    local linker
    for linker in "${linkers[@]}"; do expect_whole "$linker" -static ../{family_main,first,second,derived,base}.o; done
    expect_whole -static-russet ../{family_main,first,second,derived,base}.o
}

test_a_program_without_classes_can_make_its_own() {
    local mode
    compile classless_main.c
    for mode in -pie -static -static-russet; do
        program --foundation none $mode -Wl,--gc-sections classless_main.o
        expect_output hello ./a.out
    done
}

test_a_library_survives_collection_optimization_and_stripping() {
    local linker
    echo '{ global: describe_family; local: *; };' >exports.map
    for linker in "${linkers[@]}"; do
        library family.so "$linker" -O2 -flto -s -Wl,--gc-sections,--version-script=exports.map \
            ../lto/{base,derived,first,second}.o
        expect_whole "$linker" -Wl,--gc-sections ../family_main.o ./family.so
    done
}

test_a_category_survives_a_relocatable_link() {
    local merger linker
    for merger in ld.bfd "$("$CLANG" -print-prog-name=ld.lld)"; do
        "$merger" -r ../{base,first}.o -o merged.o
        for linker in "${linkers[@]}"; do
            expect_whole "$linker" -O2 -flto -Wl,--gc-sections merged.o ../lto/{derived,second,family_main}.o
        done
    done
}

test_a_category_alone_in_an_archive_needs_objc() {
    ar rcs libfamily.a ../{base,derived,first,second}.o
    expect_whole ../family_main.o libfamily.a -ObjC
    program ../family_main.o libfamily.a
    expect_failure "-[Derived first]: unrecognized selector" ./a.out
}

test_a_program_at_a_fixed_address() {
    local linker
    library libbase.so ../base.o
    compile -O2 -fno-pic fixed_main.m
    for linker in "${linkers[@]}"; do
        program "$linker" -no-pie fixed_main.o ./libbase.so "$CHECK_LIBRARY"
        expect_status 0 ./a.out
    done
}

run_cases "$@"

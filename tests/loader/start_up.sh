# test: once slow native
# What a program may count on while it is starting.
source "$(dirname "$0")/images/images.sh"

test_a_category_wins_over_those_of_the_libraries_that_it_uses() {
    local order here=(-L. "-Wl,-rpath,$PWD,--no-as-needed")
    compile ranked_main.m
    library liblow.so -fPIC "$HERE/images/ranked.m" -DRANK=low -Wl,-soname,liblow.so
    "$CLANG" -shared "${here[@]}" -llow -o libplain.so
    library libhigh.so -fPIC "$HERE/images/ranked.m" -DRANK=high "${here[@]}" -lplain
    for order in "-llow -lhigh" "-lhigh -llow" "-llow -lplain -lhigh"; do
        # shellcheck disable=SC2086
        program ranked_main.o "${here[@]}" $order
        expect_output high ./a.out
    done
    program ranked_main.o "$HERE/images/ranked.m" -DRANK=program "${here[@]}" -llow -lhigh
    expect_output program ./a.out
}

test_another_thread_may_be_in_the_middle_of_dlopen() {
    compile base.m gate.c gate_main.m
    "$CLANG" -shared gate.o -Wl,-z,now -o libgate.so
    library plugin.so base.o -Wl,--no-as-needed ./libgate.so
    program gate_main.o -rdynamic
    expect_output "$(lines "started without Base" "load Base" base)" timeout 60 ./a.out ./plugin.so

    # This one's dlopen fails after the gate, and takes the plug-in away again.
    echo 'extern int absent; int *use = &absent;' >absent.c
    library broken.so -fPIC absent.c base.o -Wl,--no-as-needed ./libgate.so
    expect_output "$(lines "started without Base" "no plug-in")" timeout 60 ./a.out ./broken.so
}

test_the_leak_scanner_attaches_while_another_thread_is_in_dlopen() {
    compile base.m gate.c brief_gate_main.c
    "$CLANG" -shared gate.o -Wl,-z,now -o libgate.so
    library plugin.so base.o -Wl,--no-as-needed ./libgate.so
    program brief_gate_main.o -rdynamic
    expect_status 0 timeout 60 "$BUILD/bin/russet" leaks ./a.out
    expect_contains "$OUT" "load Base"
}

test_a_plug_in_loads_after_its_superclass_on_another_thread() {
    compile slow_load_main.m derived.m
    library plugin.so derived.o
    program slow_load_main.o -rdynamic
    expect_output "$(lines "load Base" "load Derived" main)" timeout 60 ./a.out
}

test_load_can_write_to_cout() {
    local mode
    russet_cxx -c "$HERE/images/streams.mm"
    for mode in -pie -static-libstdc++ -static; do
        russet_cxx $mode streams.o
        expect_output "$(lines "load 1.5" main)" ./a.out
    done
}

test_the_program_is_known_by_its_path_and_by_the_name_from_dladdr() {
    local name interpreter
    mkdir bin
    program "$HERE/images/named_main.m" -o bin/named
    ln -s bin/named link
    for name in bin/named named "$PWD/link"; do PATH=$PWD/bin:$PATH expect_output "$(pwd -P)/bin/named" "$name"; done
    interpreter=$(readelf -p .interp bin/named | grep -o '/.*')
    expect_output "$(pwd -P)/bin/named" "$interpreter" bin/named
}

run_cases "$@"

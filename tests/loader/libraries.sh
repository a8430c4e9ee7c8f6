# test: once slow
# Programs made of several shared libraries.
source "$(dirname "$0")/images/images.sh"

compile base.m derived.m first.m second.m family_main.c empty_main.c duplicate_main.m weak_main.m
for part in base derived first second; do library lib$part.so $part.o; done

test_a_family_loads_once_each_and_in_order_in_every_link_order() {
    local parts=(base derived first second) a b c d
    # The program names the links 1 to 4, so pointing them elsewhere is as good as linking again.
    link_order() { for n in 1 2 3 4; do ln -sf "../lib${parts[${!n}]}.so" $n.so; done; }
    link_order 0 1 2 3
    program ../family_main.o ./{1,2,3,4}.so
    for a in 0 1 2 3; do for b in 0 1 2 3; do for c in 0 1 2 3; do
        ((a != b && a != c && b != c)) || continue
        d=$((6 - a - b - c))
        link_order $a $b $c $d
        expect_status 0 run ./a.out
        expect_equal "$(grep -v First <<<"$OUT")" "$(lines load\ {Base,Derived,Second} constructor "base first second")"
        expect_equal "$(grep -v -e Derived -e Second <<<"$OUT")" "$(lines load\ {Base,First} constructor "base first second")"
    done; done; done
}

test_two_libraries_share_a_protocol_and_message_each_other_from_load() {
    local order
    library ping.so -fPIC "$HERE/images/player.m"
    library pong.so -fPIC "$HERE/images/player.m" -DSELF=Pong -DOTHER=Ping
    for order in "./ping.so ./pong.so" "./pong.so ./ping.so"; do
        # shellcheck disable=SC2086
        program ../empty_main.o $order
        expect_status 0 run ./a.out
        expect_equal "$(sort <<<"$OUT")" "$(lines "Ping meets Pong, one protocol" "Pong meets Ping, one protocol")"
    done
}

test_a_superclass_grows_under_a_compiled_program() {
    local growth
    library parent.so -fPIC "$HERE/images/parent.m"
    program -fobjc-arc -O2 "$HERE/images/child_main.m" ./parent.so "$CHECK_LIBRARY"
    expect_status 0 run ./a.out
    for growth in 20 5001; do
        library parent.so -fPIC "$HERE/images/parent.m" -DGROWTH=$growth
        expect_status 0 run ./a.out
        RUSSET_TIER=general expect_status 0 run ./a.out
    done
}

test_a_duplicate_class_is_reported_and_the_first_keeps_the_name() {
    library one.so ../base.o -Wl,-Bsymbolic
    cp one.so two.so
    program ../duplicate_main.o ./one.so ./two.so
    expect_status 0 run ./a.out
    [[ $ERR =~ named\ Base:\ the\ one\ in\ [^\ ]*(one|two)\.so\ .*\ code\ in\ [^\ ]*(one|two)\.so ]] || fail "$ERR"
    [[ ${BASH_REMATCH[1]} != "${BASH_REMATCH[2]}" ]] || fail "$ERR"
    expect_contains "$OUT" "${BASH_REMATCH[1]}.so"
    OBJC_DEBUG_DUPLICATE_CLASSES=NO expect_status 0 run ./a.out
    expect_equal "$ERR" ""
    OBJC_DEBUG_DUPLICATE_CLASSES=fatal expect_failure "two classes are named" run ./a.out
}

# Without -Bsymbolic the dynamic linker gives both images the first one's class.
test_a_class_that_two_libraries_list_is_loaded_once() {
    export ASAN_OPTIONS=detect_odr_violation=0 # Two definitions are the point here.
    cp ../libbase.so one.so
    cp ../libbase.so two.so
    program ../duplicate_main.o ./one.so ./two.so
    expect_status 0 run ./a.out
    expect_equal "$(grep -c "load Base" <<<"$OUT")" 1
    expect_contains "$OUT" one.so
}

test_a_missing_weak_class_and_its_subclasses_act_as_nil() {
    cp ../libbase.so optional.so
    program ../weak_main.o ./optional.so
    expect_output "$(lines load\ {Base,Orphan,"Base(Extra)","OrphanChild(Extra)"} \
        {Base,Orphan,OrphanChild}": class 1, named 1, made 4" "weight 2, listed 2")" run ./a.out
    library optional.so -x c /dev/null
    expect_output "$(lines {Base,Orphan,OrphanChild}": class 0, named 0, made 0" "weight 0, listed 0")" run ./a.out
}

test_an_image_without_the_start_object_is_named() {
    "$CLANG" "${TARGET_FLAGS[@]}" -shared ../derived.o -o libstartless.so
    program ../family_main.o ./libstartless.so ../lib{base,first,second}.so
    expect_failure libstartless.so run ./a.out
    expect_contains "$ERR" "russet cc"

    # Here the classes are known, and only the selectors that the image sends are not.
    compile sender.m
    "$CLANG" "${TARGET_FLAGS[@]}" -shared sender.o -o libstartless.so
    program ../family_main.o ./libstartless.so ../libbase.so
    expect_failure libstartless.so run ./a.out
    expect_contains "$ERR" "russet cc"
}

test_a_repeated_library_flag_is_harmless() {
    library libfamily.so ../{base,derived,first,second}.o -lrusset -lrusset
    program ../family_main.o ./libfamily.so -lrusset -lrusset
    expect_output "$(lines load\ {Base,Derived,First,Second} constructor "base first second")" run ./a.out
    expect_equal "$ERR" ""
}

run_cases "$@"

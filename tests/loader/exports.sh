# test: once native
# shellcheck disable=SC2016 # the dollar signs are parts of symbols
# Every symbol of the runtime is exported, declared and tested.
source "$(dirname "$0")/../support/check.sh"

# The sed leaves the names that stand alone before a semicolon, without those that this architecture lacks.
[[ $(uname -m) == x86_64 ]] || absent='/x86-64 only/d;'
sed -nE "${absent:-}"'s/^ *([A-Za-z_$0-9.]+);.*/\1/p' "$SOURCE/src/exports.map" | sort -u >listed
nm -D --defined-only --without-symbol-versions "$BUILD/lib/librusset.so.1" | awk '$2 != "A" { print $3 }' | sort -u >exported
# These are for the objects that every image is linked with, so no public header has them, and every program is their test.
sed -i -E '/^russet_(load_image|send|send_uncached|near_.*)$/d' exported

# Fails with the lines of the first file that the second lacks.
expect_within() {
    [[ -s $1 ]] || fail "$1 is empty"
    expect_output "" comm -23 "$1" "$2"
}

words_of() { grep -oE '[A-Za-z_$][A-Za-z_$0-9]*' | sort -u; }

test_the_list_and_the_library_agree() {
    expect_within ../listed ../exported
    grep -v '^russet_' ../exported >unprefixed
    expect_within unprefixed ../listed
}

test_every_export_is_declared() {
    (cd "$SOURCE/include" && find . -name '*.h' -printf '#include <%P>\n') | russet cc -E -P -x objective-c - >headers
    # An @interface is the declaration of a class's two symbols.
    sed -E 's/@interface ([A-Za-z_]+)/OBJC_CLASS_$_\1 OBJC_METACLASS_$_\1/' headers | words_of >declared
    expect_within ../exported declared
}

test_the_internal_header_brings_nsobject_unless_told_not_to() {
    printf '%s\n' '#include <objc/objc-internal.h>' '@interface Mine : NSObject' '@end' >mine.m
    expect_status 0 russet_cc -fsyntax-only mine.m
    expect_failure "'NSObject'" russet_cc -fsyntax-only -DRUSSET_OWN_NSOBJECT mine.m
}

test_every_export_is_named_by_a_test() {
    find "$SOURCE/tests" -type f \( -name '*.[chm]' -o -name '*.mm' \) -exec sed 's|//.*||' {} + >sources
    find "$SOURCE/tests" -name '*.sh' -exec sed -E '/^ *#/d' {} + >>sources
    # Only the compiler names what lies behind @catch and for-in.
    russet_cc -c "$SOURCE"/tests/language/{exceptions,enumeration}.m
    nm -u exceptions.o enumeration.o | cat - sources | words_of >named
    expect_within ../exported named
}

run_cases "$@"

# test: once native
# `russet layout`.
source "$(dirname "$0")/../support/check.sh"

russet_cc -fobjc-arc "$HERE/samples/scenes.m" -o scenes

test_types_padding_and_advice() {
    cat >shape.m <<'END'
#import <Foundation/Foundation.h>
@interface Shape : NSObject {
    char _closed;
    id<NSObject> _owner;
    int _grid[2][3];
    unsigned _sides : 4;
    char **_labels;
    NSRange _span;
    void (^_draw)(void);
    float _scale;
}
@end
@implementation Shape
@end
int main(void) { puts("main ran"); }
END
    expect_output "" russet layout Shape --no-arc shape.m
    expect_contains "$ERR" "Shape: 92 bytes declared, 96 rounded to a word, 96 allocated

  offset  size  ivar     type             ownership  class
       0     8  isa      Class                       NSObject
       8     1  _closed  char                        Shape
       9     7  (padding)
      16     8  _owner   id<NSObject>     manual     Shape
      24    24  _grid    int[2][3]                   Shape
      48     1  _sides   4 bits                      Shape
      49     7  (padding)
      56     8  _labels  char **                     Shape
      64    16  _span    struct _NSRange             Shape
      80     8  _draw    block            manual     Shape
      88     4  _scale   float                       Shape
      92     4  (rounding to a word)

This order would save 16 bytes an instance"
}

test_isa_and_chain() {
    expect_status 0 russet layout -o report Owner ../scenes
    expect_contains "$(<report)" "47-3   class       Owner"
    expect_contains "$(<report)" "48     heap        1"
    expect_contains "$(<report)" "instance  ─isa→  Owner     ─isa→  Owner's metaclass"
    RUSSET_HEAP=malloc expect_status 0 russet layout Owner ../scenes
    expect_contains "$ERR" "48     heap        0"
}

test_a_class_made_at_run_time_whose_name_stays_text() {
    local name='<a href="x">&'
    expect_status 0 russet layout "$name" --format svg -o report ../scenes -- kept "$name"
    expect_status 0 python3 -c 'import xml.etree.ElementTree as x; print(*x.parse("report").getroot().itertext(), sep="\n")'
    expect_contains "$OUT" $'\n'"$name's metaclass"$'\n'
    expect_contains "$OUT" $'\n_pet\n'
}

test_a_long_type_widens_only_its_own_row() {
    cat >table.mm <<'END'
#import <Foundation/Foundation.h>
template <class Key, class Value> struct Pair { Key key; Value value; };
@interface Table : NSObject {
    Pair<Pair<unsigned long, double>, Pair<unsigned long, double>> _rows;
    unsigned _low : 4, _high : 4;
}
@end
@implementation Table
@end
int main() {}
END
    expect_output "" russet layout Table table.mm
    expect_contains "$ERR" "Pair<unsigned long, double>>"
    expect_contains "$ERR" "      40     1  _high  4 bits             Table"
}

test_mistakes() {
    expect_failure "there is no class named 'owner'; nearest: Owner" russet layout owner ../scenes
    expect_failure "name a class, and then" russet layout ../scenes
    expect_failure "--format takes text or svg" russet layout Owner --format json ../scenes
    expect_failure "the program was killed by SIGKILL before it had a class named 'Cat'" russet layout Cat ../scenes -- doomed 9
}

# The program stands in for one with the first release's runtime inside, by writing what that wrote.
test_the_first_releases_file_is_read() {
    cat >old.c <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static const char fields[] = "russet layout 1|sizes|12|16|16|12|16|16|1|ivar|isa|#|Root|0|8|0|ivar|_age|i|Old|8|4|0|"
                             "field|packed|not a plain pointer|0|1|chain|Old|chain|Root|end|";
static const char *path;
// The runtime removes the variable as it starts.
static void find_path(int count, char **arguments, char **environment) {
    for (; *environment; environment++)
        if (strncmp(*environment, "RUSSET_LAYOUT=", 14) == 0) path = *environment + 14;
}
__attribute__((used, section(".preinit_array"))) static void (*first)(int, char **, char **) = find_path;
int main(void) {
    FILE *file = fopen(path, "w");
    for (const char *next = fields; *next; next++) fputc(*next == '|' ? 0 : *next, file);
    fclose(file);
    _Exit(0);
}
END
    russet_cc -w old.c -o old
    expect_status 0 russet layout Old ./old
    expect_contains "$(tr -s ' ' <<<"$ERR")" "8 4 _age int"
    expect_contains "$ERR" "12 bytes declared, 16 rounded to a word, 16 allocated"
}

run_cases "$@"

# Base's parser lets OR bind tighter than AND, and reads every number as a double. Its formats swap > and >=, and many
# operators and functions are absent or always false. The parser and the expressions give way to base/predicate_*.m
# and base/NSExpression.m, and the rest is mended in base/NSPredicate+*.m.
#: Source/NSPredicate.m
63d
211,353d
470,489d
560,685d
779,862d
887,1188d
1222,2201d
2289,3132d
# A predicate never changes, and its parts need not be copyable.
371c return [self retain];
1192,1197c return [self retain];

#: include/Foundation/NSComparisonPredicate.h
47s/$/, NSNormalizedPredicateOption = 0x04/
s/^([-+] *\()NSPredicate \*\)/\1instancetype)/

#: include/Foundation/NSCompoundPredicate.h
s/^(\+ *\()NSPredicate /\1NSCompoundPredicate /

# Base stores straight into weak slots. See base/weak_tables.m.
#: Source/NSConcreteHashTable.m
1i #define NSHashInsert base_NSHashInsert
#: Source/NSConcreteMapTable.m
1i #define NSMapInsert base_NSMapInsert

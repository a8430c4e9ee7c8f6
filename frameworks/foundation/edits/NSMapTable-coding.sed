# Tables refuse to be archived. See base/NSMapTable+Coding.m.
#: Source/NSConcreteMapTable.m
1220,1223d
1242,1246d
#: Source/NSConcreteHashTable.m
954,957d
974,978d

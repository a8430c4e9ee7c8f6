# An index past the end reads or writes stray memory. A mutable set's copy is the set itself. Removal releases the
# object while the table still needs it. A NULL list crashes.
# See also base/NSOrderedSet+Editing.m.
#: Source/GSOrderedSet.m
52a void remedy_check_index(NSUInteger index, NSUInteger count);
246a if (c && !objs) { [self release]; [NSException raise:NSInvalidArgumentException format:@"the objects are NULL"]; }
224a if (index >= GSIArrayCount(&array)) remedy_check_index(index, GSIArrayCount(&array));
288a if (index > GSIArrayCount(&array)) remedy_check_index(index, GSIArrayCount(&array));
310a remedy_check_index(index, GSIArrayCount(&array));
314d
316a GSIArrayRemoveItemAtIndex(&array, index);
318a - (id)copyWithZone:(NSZone *)zone { return [[NSOrderedSet allocWithZone:zone] initWithOrderedSet:self]; }

# A copy shares its objects with the original. An empty set comes out of an unkeyed archive uninitialized.
#: Source/NSOrderedSet.m
210s/YES/NO/
156a if (count == 0) return [self init];

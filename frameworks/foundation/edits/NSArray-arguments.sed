#: Source/NSArray.m
# A nil index set hangs, and one that does not match the objects is taken in part. The checks are in base/collections.m.
943a void remedy_check_indexes(NSIndexSet *, NSUInteger), remedy_check_pairs(NSIndexSet *, NSArray *);
945a remedy_check_indexes(indexes, [self count]);
2116a remedy_check_pairs(indexes, objects); remedy_check_indexes(indexes, [self count]);
2170a remedy_check_pairs(indexes, objects); remedy_check_indexes(indexes, [self count] + [objects count]);
# Removing many objects overflows the stack.
2458,2466c remedy_check_indexes(indexes, [self count]); for (NSUInteger i = [indexes lastIndex]; i != NSNotFound; i = [indexes indexLessThanIndex:i]) [self removeObjectAtIndex:i];
# An array that is given itself loses its objects.
2135a if (anArray == self) anArray = AUTORELEASE([self copy]);
2448a if (otherArray == self) return;
# An empty array is equal to nil.
975a if (!otherArray) return NO;

#: Source/GSArray.m
311a if (!otherArray) return NO;

# The same two faults, in dictionaries.
#: Source/NSDictionary.m
772a if (!other) return NO;
1486a if (otherDictionary == self) return;

#: Source/GSDictionary.m
291a if (!other) return NO;

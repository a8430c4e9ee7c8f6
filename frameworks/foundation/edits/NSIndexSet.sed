#: Source/NSIndexSet.m
# Looking down from above the last index finds nothing.
535a if (anIndex >= [self lastIndex]) return [self lastIndex];
558a if (anIndex >= [self lastIndex]) return [self lastIndex];
# Indexes are cut to 32 bits in archives, and where two ranges merge.
340,341s/encodeInt:/encodeInteger:/
612,616s/decodeIntForKey/decodeIntegerForKey/
1190s/int/NSUInteger/
# An index of NSNotFound or more is accepted, or gives nil.
712s/\(.*\)/(0)/
727s/\(.*\)/(0)/
726a if (aRange.location >= NSNotFound || aRange.length > NSNotFound - aRange.location) { [self release]; [NSException raise:NSRangeException format:@"an index must be below NSNotFound"]; }
1119s/NSInvalidArgument/NSRange/
# A walk through a range strays outside it, or takes time for the indexes that it skips.
866s/0 == \[self count\]/!range.length || [self firstIndex] == NSNotFound/
963s/0 == \[self count\]/!range.length || [self firstIndex] == NSNotFound/
901a r = NSIntersectionRange(r, range); if (r.length) {
905a }
998a r = NSIntersectionRange(r, range);
1010s/\((isReverse.*)\)/(r.length \&\& (\1))/
# A set that is taken from itself changes under the loop.
1221a if (aSet == self) { [self removeAllIndexes]; return; }

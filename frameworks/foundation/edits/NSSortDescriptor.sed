#: Source/NSSortDescriptor.m
# With no key, the objects themselves are compared.
112s/= (.*);/= _key ? \1 : object1;/
113s/= (.*);/= _key ? \1 : object2;/
210,215d
241,246d
282s/return/return ((NSSortDescriptor *)other)->_key == _key ||/
# A nil value is equal to everything on one side, and raises on the other. It comes first.
115s/if/if (!_comparator \&\& (!comparedKey1 || !comparedKey2)) result = !!comparedKey1 - !!comparedKey2; else if/
# The comparator plays no part in equality, and is lost in reversing.
277a if (((NSSortDescriptor *)other)->_comparator != _comparator) return NO;
291a if (_comparator) return [NSSortDescriptor sortDescriptorWithKey:_key ascending:!_ascending comparator:_comparator];
296i - (NSComparator)comparator { return _comparator; }

# Immutable collections and enumerators tell for-in to watch their first word for mutations. That is the isa, which
# holds the retain count. They now name a word of the loop's own state, which never changes.
#: Source/GSArray.m Source/GSDictionary.m Source/GSSet.m Source/NSEnumerator.m
#: Source/Additions/GSInsensitiveDictionary.m
/mutationsPtr *=/s/self;/\&state->mutationsPtr;/

# A pointer array of another class names no word at all.
#: Source/NSPointerArray.m
207c if (!state->mutationsPtr) state->mutationsPtr = (unsigned long *)&state->mutationsPtr;

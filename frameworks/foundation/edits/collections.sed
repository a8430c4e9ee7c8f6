# The copy of a counted set, or of a subclass of an array or a set, copies the objects too.
#: Source/NSArray.m Source/NSCountedSet.m Source/NSSet.m
s/(: self copyItems:) YES\];/\1 NO];/

# Two empty slots are not equal.
#: Source/NSPointerArray.m
516a void *mine = [self pointerAtIndex:count], *theirs = [other pointerAtIndex:count]; if (mine == theirs) continue; if (!mine || !theirs) return NO;
# Storing or moving a pointer retains it once more, even if it is no object.
35a #define pointerFunctionsAssign(functions, slot, value) (memoryType((functions)->options, NSPointerFunctionsWeakMemory) ? (void)WEAK_WRITE((slot), (value)) : (void)(*(slot) = (value)))\
#define pointerFunctionsMove(functions, to, from) pointerFunctionsAssign(functions, to, pointerFunctionsRead(functions, from))
# The slot that the last pointer leaves is cleared behind the runtime's back.
556c _count--; pointerFunctionsAssign(&_pf, &_contents[_count], NULL);

# Opaque memory owns nothing, but Base retains the objects.
#: Source/NSConcretePointerFunctions.m
279,295s/Memory == memoryType/& || (NSPointerFunctionsOpaqueMemory == memoryType \&\& !(options \& NSPointerFunctionsCopyIn))/

# A sorting function returns NSInteger, which in C++ is not NSComparisonResult.
#: include/Foundation/NSArray.h
s/\(NSComparisonResult \(\*\)/(NSInteger (*)/

# Threads that make their first table at the same time each make the default functions, and all but one leak.
#: Source/NSConcreteHashTable.m Source/NSConcreteMapTable.m Source/NSPointerArray.m
/^@implementation/i #include <dispatch/dispatch.h>
/defaultFunctions == nil/,/\}/{
s/if .*/static dispatch_once_t made; dispatch_once(\&made, ^/
s/\}/});/
}

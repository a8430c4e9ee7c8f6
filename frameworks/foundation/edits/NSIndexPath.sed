#: Source/NSIndexPath.m
# A path sorts after the longer paths that start with it.
115s/Descending/Ascending/
119s/Ascending/Descending/
# A keyed archive has each index as two big-endian halves, the lower first. Base never writes the upper half, and
# does not undo the order when it reads.
187s/encodeInt:/encodeInteger:/
201s/;/ | (NSUInteger)NSSwapHostIntToBig(_indexes[i] >> 32) << 32;/
292,350c NSData *halves = [aCoder decodeObjectForKey:@"NSIndexPathData"]; \
if ([halves length] / sizeof(NSUInteger) != length) [NSException raise:NSInvalidUnarchiveOperationException format:@"an archived index path has the wrong length"]; \
NSUInteger *all = [[NSMutableData dataWithData:halves] mutableBytes]; \
for (index = 0; index < length; index++) all[index] = NSSwapBigIntToHost(all[index]) | (NSUInteger)NSSwapBigIntToHost(all[index] >> 32) << 32; \
self = [self initWithIndexes:all length:length];

# The indexes are only read.
#: include/Foundation/NSIndexPath.h
s/(WithIndexes: *\()NSUInteger/\1const NSUInteger/

# Runs that come to have the same attributes stay apart.
#: Source/GSAttributedString.m
784i { unsigned next; for (next = arrayIndex + 1; next > 0 && next >= arrayIndex; next--) \
if (next < [_infoArray count] && ((GSAttrInfo *)OBJECTAT(next))->attrs == ((GSAttrInfo *)OBJECTAT(next - 1))->attrs) REMOVEAT(next); }

# A subclass with its own storage cannot call -init, which asks it for an initializer that a Mac does not require.
#: Source/NSAttributedString.m
369i { SEL full = @selector(initWithString:attributes:); \
if ([self methodForSelector: full] == [NSAttributedString instanceMethodForSelector: full]) return [super init]; }

# Base's concrete strings override these with the faults that base/NSString+*.m mends in NSString: comparing, the
# integer values, composed characters, searching for a character, and case.
#: Source/GSString.m
3655,/^\}/d
3772,/^\}/d
3780,/^\}/d
3812,/^\}/d
3853,/^\}/d
4034,/^\}/d
4134,/^\}/d
4142,/^\}/d
4174,/^\}/d
4187,/^\}/d
4224,/^\}/d
4229,/^\}/d
4284,/^\}/d
4490,/^\}/d
4935,/^\}/d
4946,/^\}/d
4990,/^\}/d
5009,/^\}/d
5090,/^\}/d
5098,/^\}/d
5396,/^\}/d
5963,/^\}/d
5968,/^\}/d
5982,/^\}/d
5987,/^\}/d
6058,/^\}/d
6128,/^\}/d

# They raise when a string does not fit an encoding, where a Mac gives NULL, NO or 0. UTF-8 keeps its quick route.
#: Source/GSString.m
1898,1899c return NULL;
4059,/^\}/d
4117,/^\}/d
4169,/^\}/d
3699,/^\{/s/^\{/{ if (encoding != NSUTF8StringEncoding) return [super cStringUsingEncoding: encoding];/
3756,/^\{/s/^\{/{ if (encoding != NSUTF8StringEncoding) return [super getCString: buffer maxLength: maxLength encoding: encoding];/
3807,/^\{/s/^\{/{ if (encoding != NSUTF8StringEncoding) return [super lengthOfBytesUsingEncoding: encoding];/
4541,/^\}/d
4657,/^\}/d
4982,/^\}/d

# A literal's C string loses the characters beyond ASCII at its end, and a bad index raises the wrong exception.
#: Source/GSString.m
5829s/while \(/&!result \&\& /
5630s/NSInvalidArgumentException/NSRangeException/

# Equality is literal on a Mac. In Base, short strings may be equal though their hashes differ.
#: Source/GSString.m
2911,2988s/, 0, r\)/, NSLiteralSearch, r)/

# A string may hold half of a surrogate pair. Base gives nil.
#: Source/GSString.m
1573,1577c isASCII = isLatin1 = NO;
4811,4815c isASCII = isLatin1 = NO;

# A backslash and a drive letter mean nothing in a path, and "/private" is a folder like any other.
#: Source/NSString.m
273s/PH_DO_THE_RIGHT_THING/PH_UNIX/
4966,4969d
5403,5413d
5453,5456d
5552,5557d

# A folder whose name only starts like the home folder's is taken to be inside it.
#: Source/NSString.m
5038i if (![homedir hasSuffix: @"/"] && [self characterAtIndex: [homedir length]] != '/') return IMMUTABLE(self);

# A path whose links cannot be resolved is still standardized, and a relative path that is no link stays relative.
#: Source/NSString.m
5234i { struct stat link; if (![s isAbsolutePath] && (lstat([s fileSystemRepresentation], &link) || !S_ISLNK(link.st_mode))) \
return [s stringByStandardizingPath]; }
5256s/IMMUTABLE\(s\)/[s stringByStandardizingPath]/

# The buffer for a path needs room for its final zero.
#: Source/NSString.m
4488s/\(strlen\(ptr\) >/(!ptr || strlen(ptr) >=/

# A locale is an NSLocale, or a dictionary of defaults.
#: Source/NSString.m
5863s/GSPrivateDefaultLocale\(\)/(id)[NSLocale currentLocale]/
#: include/Foundation/NSString.h
1009,1011s/\(NSDictionary\*\)locale/(id)locale/

# A small dictionary may come with its table inside it. See base/NSDictionary+Inline.m.
#: Source/GSDictionary.m
119i if (!map.nodeChunks) { GSIMapCleanMap(&map); map.buckets = 0; }
194i if (!map.buckets || map.nodeChunks || map.nodeCount)

# A key is equal to itself, which saves a message.
#: Source/GSDictionary.m
45s/\[X.*\]/(X.obj == Y.obj || &)/

# A short ASCII string keeps its characters in the object, and not in a block from malloc.
#: Source/GSString.m
733i #include "ascii.h"
1436i if (length <= 200 && (encoding == NSUTF8StringEncoding || encoding == NSASCIIStringEncoding) && ascii_only(bytes, length)) {\
GSCInlineString *string = newCInline(length, myZone); memcpy(string->_contents.c, bytes, length); return (id)string; }

# Objects do not come from malloc, so it cannot tell their size.
#: Source/GSString.m Source/NSObject.m
s/HAVE_MALLOC_USABLE_SIZE/0/

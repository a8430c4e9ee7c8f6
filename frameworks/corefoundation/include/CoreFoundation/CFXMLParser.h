// The entities of XML. The parser itself is not here: use NSXMLParser.
#ifndef RUSSET_COREFOUNDATION_CFXMLPARSER_H
#define RUSSET_COREFOUNDATION_CFXMLPARSER_H

#include <CoreFoundation/CFDictionary.h>

_CF_BEGIN

/// `entities` maps names to their texts, beyond the five that XML defines. It may be NULL.
CF_EXPORT CFStringRef CFXMLCreateStringByEscapingEntities(CFAllocatorRef allocator, CFStringRef string,
                                                          CFDictionaryRef entities);

/// This also replaces numbered characters, and leaves what it does not know as it is.
CF_EXPORT CFStringRef CFXMLCreateStringByUnescapingEntities(CFAllocatorRef allocator, CFStringRef string,
                                                            CFDictionaryRef entities);

_CF_END

#endif

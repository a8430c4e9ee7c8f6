// One allocation holds the object, its UTF-16 units, and then the same text in UTF-8. It never changes, so any thread
// may read it.
#include "heap_string.h"

#include "misuse.h"

#include <stdlib.h>
#include <string.h>

// The name is the one that a Mac prints for such a string.
__attribute__((visibility("hidden")))
@interface __NSCFString : NSString {
  @public
    NSUInteger _length;
    unichar _units[];
}
@end

@implementation __NSCFString

- (NSUInteger)length {
    return _length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
    REQUIRE_INDEX(index, _length);
    return _units[index];
}

- (const char *)UTF8String {
    return (const char *)(_units + _length);
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

@end

id heap_string_create(const struct text *text) {
    size_t units_size = text->length * sizeof(unichar);
    size_t utf8_size;
    char *utf8 = text_copy_utf8(text, &utf8_size);

    __NSCFString *string = class_createInstance([__NSCFString class], units_size + utf8_size + 1);
    if (!string) russet_fatal("out of memory for a string");
    string->_length = text->length;
    if (units_size) memcpy(string->_units, text->units, units_size);
    memcpy(string->_units + text->length, utf8, utf8_size + 1);
    free(utf8);
    return string;
}

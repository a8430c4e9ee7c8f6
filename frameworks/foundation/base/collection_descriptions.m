// Collections describe themselves as on a Mac, with an item to a line, since tests compare such text. Base puts all on
// one line. An array or a dictionary of strings and data is still a property list in the old form.
#include "remedies.h"

#include <ctype.h>

@protocol Indenting
- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level;
@end

static BOOL descends_from(id object, Class ancestor) {
    Class cls = object_getClass(object);
    while (cls && cls != ancestor) cls = class_getSuperclass(cls);
    return cls != Nil;
}

BOOL remedy_is_described_proxy(id object);

// A proxy with a description of its own is not asked anything else, since it may forward or record the question.
BOOL remedy_is_described_proxy(id object) {
    return descends_from(object, NSProxy.class) &&
           class_getInstanceMethod(object_getClass(object), @selector(description)) !=
               class_getInstanceMethod(NSProxy.class, @selector(description));
}

static void append_indent(NSMutableString *text, NSUInteger level) {
    while (level-- > 0) [text appendString:@"    "];
}

static void append_quoted(NSMutableString *text, NSString *string) {
    NSUInteger length = string.length, plain = 0;
    while (plain < length && isascii([string characterAtIndex:plain]) && isalnum([string characterAtIndex:plain]))
        plain++;
    if (length > 0 && plain == length) return [text appendString:string];

    static const char special[] = "\"\\\a\b\f\n\t\v", letters[] = "\"\\abfntv";
    NSMutableData *quoted = [NSMutableData dataWithCapacity:length];
    for (NSUInteger i = 0; i < length; i++) {
        unichar c = [string characterAtIndex:i];
        const char *found = c && isascii(c) ? strchr(special, c) : NULL;
        char piece[8] = {(char)c};
        if (found) snprintf(piece, sizeof piece, "\\%c", letters[found - special]);
        if (!c || !isascii(c)) snprintf(piece, sizeof piece, "\\U%04x", c);
        [quoted appendBytes:piece length:strlen(piece)];
    }
    [quoted appendBytes:"" length:1];
    [text appendFormat:@"\"%s\"", (const char *)quoted.bytes];
}

// A set is no property list, so it quotes only its strings.
static void append_item(NSMutableString *text, id item, id locale, NSUInteger level, BOOL quotesAll) {
    if (remedy_is_described_proxy(item)) {
        NSString *own = [item description] ?: @"(null)";
        return quotesAll ? append_quoted(text, own) : [text appendString:own];
    }
    for (Class collection in @[ NSArray.class, NSDictionary.class, NSSet.class, NSOrderedSet.class ]) {
        if ([item isKindOfClass:collection])
            return [text appendString:[(id<Indenting>)item descriptionWithLocale:locale indent:level]];
    }
    BOOL isLocal = locale && [item respondsToSelector:@selector(descriptionWithLocale:)];
    NSString *description = (isLocal ? [item descriptionWithLocale:locale] : [item description]) ?: @"(null)";
    if ([item isKindOfClass:NSString.class] || (quotesAll && ![item isKindOfClass:NSData.class]))
        append_quoted(text, description);
    else
        [text appendString:description];
}

static NSString *describe_list(id<NSFastEnumeration> items, BOOL isSet, id locale, NSUInteger level) {
    NSMutableString *text = [NSMutableString string];
    append_indent(text, level);
    [text appendString:isSet ? @"{(" : @"("];
    NSString *separator = @"\n";
    for (id item in items) {
        [text appendString:separator];
        append_indent(text, level + 1);
        append_item(text, item, locale, level + 1, !isSet);
        separator = @",\n";
    }
    [text appendString:@"\n"];
    append_indent(text, level);
    [text appendString:isSet ? @")}" : @")"];
    return text;
}

@implementation NSArray (RussetDescribing)
- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
    return describe_list(self, NO, locale, level);
}
@end

@implementation NSSet (RussetDescribing)
- (NSString *)descriptionWithLocale:(id)locale {
    return describe_list(self.allObjects, YES, locale, 0);
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
    return describe_list(self.allObjects, YES, locale, level);
}
@end

@implementation NSOrderedSet (RussetDescribing)
- (NSString *)descriptionWithLocale:(NSLocale *)locale indent:(BOOL)level {
    return describe_list(self.array, YES, locale, (unsigned char)level);
}
@end

@implementation NSDictionary (RussetDescribing)
- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
    NSArray *keys = self.allKeys;
    BOOL areStrings = YES;
    for (id key in keys) areStrings &= [key isKindOfClass:NSString.class];
    if (areStrings) keys = [keys sortedArrayUsingSelector:@selector(compare:)];

    NSMutableString *text = [NSMutableString string];
    append_indent(text, level);
    [text appendString:@"{\n"];
    for (id key in keys) {
        append_indent(text, level + 1);
        append_item(text, key, locale, level + 1, YES);
        [text appendString:@" = "];
        append_item(text, [self objectForKey:key], locale, level + 1, YES);
        [text appendString:@";\n"];
    }
    append_indent(text, level);
    [text appendString:@"}"];
    return text;
}
@end

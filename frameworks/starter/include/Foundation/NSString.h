// Immutable strings. Lengths and indexes count UTF-16 units. An index out of range, or nil for a string, is fatal.
#ifndef RUSSET_FOUNDATION_NSSTRING_H
#define RUSSET_FOUNDATION_NSSTRING_H

#include <Foundation/NSObject.h>
#include <Foundation/NSRange.h>

/// One UTF-16 unit.
typedef unsigned short unichar;

#ifdef __OBJC__

OBJC_VISIBLE
@interface NSString : NSObject <NSCopying>

/// A subclass supplies these two, and inherits the rest.
@property(readonly) NSUInteger length;
- (unichar)characterAtIndex:(NSUInteger)index;

/// The empty string.
+ (instancetype)string;

/// A string with the same characters.
+ (instancetype)stringWithString:(NSString *)string;
- (instancetype)initWithString:(NSString *)string;

/// A string of these UTF-16 units.
+ (instancetype)stringWithCharacters:(const unichar *)characters length:(NSUInteger)length;
- (instancetype)initWithCharacters:(const unichar *)characters length:(NSUInteger)length;

/// A string decoded from UTF-8, or nil if the bytes are not UTF-8.
+ (instancetype)stringWithUTF8String:(const char *)bytes;
- (instancetype)initWithUTF8String:(const char *)bytes;

/// A string formatted as NSLog formats its message.
+ (instancetype)stringWithFormat:(NSString *)format, ... NS_FORMAT_FUNCTION(1, 2);
- (instancetype)initWithFormat:(NSString *)format, ... NS_FORMAT_FUNCTION(1, 2);
- (instancetype)initWithFormat:(NSString *)format arguments:(va_list)arguments NS_FORMAT_FUNCTION(1, 0);

/// The string in UTF-8, good until the string or the current autorelease pool goes. Half a surrogate pair is U+FFFD.
@property(readonly) const char *UTF8String NS_RETURNS_INNER_POINTER;

/// Copies some of the units into a buffer.
- (void)getCharacters:(unichar *)buffer range:(NSRange)range;

/// Whether the two have the same units; NO for nil.
- (BOOL)isEqualToString:(NSString *)string;

/// A new string with more text at the end.
- (NSString *)stringByAppendingString:(NSString *)string;
- (NSString *)stringByAppendingFormat:(NSString *)format, ... NS_FORMAT_FUNCTION(1, 2);

@end

/// The superclass of the literals' classes. Their instances are in static memory, and are never counted or freed.
OBJC_VISIBLE
@interface NSSimpleCString : NSString
@end

/// The class of @"..." under -fno-constant-cfstrings. The compiler lays out its instances.
OBJC_VISIBLE
@interface NSConstantString : NSSimpleCString
@end

#endif

#endif

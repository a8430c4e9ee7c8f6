// Methods of strings, scanners, regular expressions and attributed strings that Base lacks.
#import <Foundation/NSAttributedString.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSRegularExpression.h>
#import <Foundation/NSScanner.h>
#import <Foundation/NSString.h>
#import <Foundation/NSTextCheckingResult.h>

@interface NSString (RussetComparing)
/// Removes the differences of case, accents and width that the options name.
- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options locale:(NSLocale *)locale;
@end

typedef NSString *NSStringEncodingDetectionOptionsKey;
GS_EXPORT NSStringEncodingDetectionOptionsKey const NSStringEncodingDetectionSuggestedEncodingsKey,
    NSStringEncodingDetectionDisallowedEncodingsKey, NSStringEncodingDetectionUseOnlySuggestedEncodingsKey,
    NSStringEncodingDetectionAllowLossyKey;

@interface NSString (RussetEncodings)
/// The first encoding that reads the data without loss, or 0. It tries those suggested, then the one that a byte order
/// mark names or UTF-8, and then Windows Latin 1 and Mac Roman.
+ (NSStringEncoding)stringEncodingForData:(NSData *)data
                          encodingOptions:(NSDictionary *)options
                          convertedString:(NSString **)converted
                      usedLossyConversion:(BOOL *)lossy;
@end

@interface NSMutableString (RussetCharacters)
- (BOOL)applyTransform:(NSString *)transform
               reverse:(BOOL)reverse
                 range:(NSRange)range
          updatedRange:(NSRangePointer)updated;
@end

@interface NSScanner (RussetNumbers)
- (BOOL)scanUnsignedLongLong:(unsigned long long *)result;
@end

@interface NSRegularExpression (RussetMatching)
+ (NSString *)escapedTemplateForString:(NSString *)string;
@end

@interface NSTextCheckingResult (RussetMatching)
/// The range of a group written as (?<name>...). Its location is NSNotFound if there is no such group.
- (NSRange)rangeWithName:(NSString *)name;
@end

typedef NS_OPTIONS(NSUInteger, NSAttributedStringEnumerationOptions) {
    NSAttributedStringEnumerationReverse = 1 << 1,
    NSAttributedStringEnumerationLongestEffectiveRangeNotRequired = 1 << 20,
};

/// A block may change a mutable string within the run that it is given.
@interface NSAttributedString (RussetRuns)
- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:(void(NS_NOESCAPE ^)(NSDictionary *attributes, NSRange run, BOOL *stop))block;
- (void)enumerateAttribute:(NSAttributedStringKey)name
                   inRange:(NSRange)range
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(void(NS_NOESCAPE ^)(id value, NSRange run, BOOL *stop))block;
@end

@interface NSData (RussetText)
- (NSString *)base64Encoding;
- (id)initWithBase64Encoding:(NSString *)string;
@end

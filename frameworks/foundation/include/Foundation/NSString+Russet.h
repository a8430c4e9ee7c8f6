// Methods of NSString that Base lacks.
#import <Foundation/NSString.h>

@class NSLocale;

/// The name of one of ICU's transforms, or several of them joined by semicolons.
typedef NSString *NSStringTransform;

GS_EXPORT NSStringTransform const NSStringTransformToLatin, NSStringTransformLatinToKatakana,
    NSStringTransformLatinToHiragana, NSStringTransformLatinToHangul, NSStringTransformLatinToArabic,
    NSStringTransformLatinToHebrew, NSStringTransformLatinToThai, NSStringTransformLatinToCyrillic,
    NSStringTransformLatinToGreek, NSStringTransformMandarinToLatin, NSStringTransformHiraganaToKatakana,
    NSStringTransformFullwidthToHalfwidth, NSStringTransformToXMLHex, NSStringTransformToUnicodeName,
    NSStringTransformStripCombiningMarks, NSStringTransformStripDiacritics;

@interface NSString (RussetBytes)
/// Converts as many whole characters of the range as fit. With no buffer, it only measures.
- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)room
        usedLength:(NSUInteger *)used
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining;
@end

@interface NSString (RussetLocales)
// A nil locale gives the rules that belong to no language.
- (NSString *)uppercaseStringWithLocale:(NSLocale *)locale;
- (NSString *)lowercaseStringWithLocale:(NSLocale *)locale;
- (NSString *)capitalizedStringWithLocale:(NSLocale *)locale;
@property(readonly, copy) NSString *localizedUppercaseString;
@property(readonly, copy) NSString *localizedLowercaseString;
@property(readonly, copy) NSString *localizedCapitalizedString;

- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)part;

// These two ignore case and accents.
- (BOOL)localizedStandardContainsString:(NSString *)part;
- (NSRange)localizedStandardRangeOfString:(NSString *)part;

/// The order of a file browser: case counts last, and a run of digits is a number.
- (NSComparisonResult)localizedStandardCompare:(NSString *)other;

/// Nil if there is no such transform.
- (NSString *)stringByApplyingTransform:(NSStringTransform)transform reverse:(BOOL)reverse;
@end

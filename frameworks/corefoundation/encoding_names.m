// The names that an encoding has in CoreFoundation, in Foundation, at IANA and on Windows.
#include "bridge.h"

// Foundation's number is CoreFoundation's with this bit set, unless the table gives another.
static const unsigned long FOUNDATION_BIT = 0x80000000;

// Where two rows share a value, the first is the answer.
static const struct row {
    CFStringEncoding encoding;
    unsigned long foundation;
    NSString *iana;
    UInt32 codepage;
} rows[] = {
    {kCFStringEncodingUTF8, NSUTF8StringEncoding, @"utf-8", 65001},
    {kCFStringEncodingASCII, NSASCIIStringEncoding, @"us-ascii", 20127},
    {kCFStringEncodingUTF16, NSUnicodeStringEncoding, @"utf-16", 1200},
    {kCFStringEncodingUTF16BE, 0, @"utf-16be", 1201},
    {kCFStringEncodingUTF16LE, 0, @"utf-16le", 1200},
    {kCFStringEncodingUTF32, 0, @"utf-32", 12000},
    {kCFStringEncodingUTF32BE, 0, @"utf-32be", 12001},
    {kCFStringEncodingUTF32LE, 0, @"utf-32le", 12000},
    {kCFStringEncodingUTF7, 0, @"utf-7", 65000},
    {kCFStringEncodingMacRoman, NSMacOSRomanStringEncoding, @"macintosh", 10000},
    {kCFStringEncodingISOLatin1, NSISOLatin1StringEncoding, @"iso-8859-1", 28591},
    {kCFStringEncodingISOLatin2, NSISOLatin2StringEncoding, @"iso-8859-2", 28592},
    {kCFStringEncodingISOLatin3, 0, @"iso-8859-3", 28593},
    {kCFStringEncodingISOLatin4, 0, @"iso-8859-4", 28594},
    {kCFStringEncodingISOLatinCyrillic, 0, @"iso-8859-5", 28595},
    {kCFStringEncodingISOLatinArabic, 0, @"iso-8859-6", 28596},
    {kCFStringEncodingISOLatinGreek, 0, @"iso-8859-7", 28597},
    {kCFStringEncodingISOLatinHebrew, 0, @"iso-8859-8", 28598},
    {kCFStringEncodingISOLatin5, 0, @"iso-8859-9", 28599},
    {kCFStringEncodingISOLatin6, 0, @"iso-8859-10", 0},
    {kCFStringEncodingISOLatinThai, 0, @"iso-8859-11", 0},
    {kCFStringEncodingISOLatin7, 0, @"iso-8859-13", 28603},
    {kCFStringEncodingISOLatin8, 0, @"iso-8859-14", 0},
    {kCFStringEncodingISOLatin9, 0, @"iso-8859-15", 28605},
    {kCFStringEncodingISOLatin10, 0, @"iso-8859-16", 0},
    {kCFStringEncodingWindowsLatin2, NSWindowsCP1250StringEncoding, @"windows-1250", 1250},
    {kCFStringEncodingWindowsCyrillic, NSWindowsCP1251StringEncoding, @"windows-1251", 1251},
    {kCFStringEncodingWindowsLatin1, NSWindowsCP1252StringEncoding, @"windows-1252", 1252},
    {kCFStringEncodingWindowsGreek, NSWindowsCP1253StringEncoding, @"windows-1253", 1253},
    {kCFStringEncodingWindowsLatin5, NSWindowsCP1254StringEncoding, @"windows-1254", 1254},
    {kCFStringEncodingWindowsHebrew, 0, @"windows-1255", 1255},
    {kCFStringEncodingWindowsArabic, 0, @"windows-1256", 1256},
    {kCFStringEncodingWindowsBalticRim, 0, @"windows-1257", 1257},
    {kCFStringEncodingWindowsVietnamese, 0, @"windows-1258", 1258},
    {kCFStringEncodingDOSLatinUS, 0, @"cp437", 437},
    {kCFStringEncodingDOSLatin1, 0, @"cp850", 850},
    {kCFStringEncodingDOSLatin2, 0, @"cp852", 852},
    {kCFStringEncodingDOSRussian, 0, @"cp866", 866},
    {kCFStringEncodingDOSThai, 0, @"cp874", 874},
    {kCFStringEncodingDOSJapanese, NSShiftJISStringEncoding, @"cp932", 932},
    {kCFStringEncodingDOSChineseSimplif, 0, @"cp936", 936},
    {kCFStringEncodingDOSKorean, 0, @"cp949", 949},
    {kCFStringEncodingDOSChineseTrad, 0, @"cp950", 950},
    {kCFStringEncodingShiftJIS, NSShiftJISStringEncoding, @"shift_jis", 932},
    {kCFStringEncodingEUC_JP, NSJapaneseEUCStringEncoding, @"euc-jp", 51932},
    {kCFStringEncodingISO_2022_JP, NSISO2022JPStringEncoding, @"iso-2022-jp", 50220},
    {kCFStringEncodingEUC_CN, 0, @"gb2312", 51936},
    {kCFStringEncodingEUC_KR, 0, @"euc-kr", 51949},
    {kCFStringEncodingGBK_95, NSDOSChineseSimplifStringEncoding, @"gbk", 936},
    {kCFStringEncodingGB_18030_2000, 0, @"gb18030", 54936},
    {kCFStringEncodingBig5, 0, @"big5", 950},
    {kCFStringEncodingKOI8_R, 0, @"koi8-r", 20866},
    {kCFStringEncodingKOI8_U, 0, @"koi8-u", 21866},
    {kCFStringEncodingNextStepLatin, NSNEXTSTEPStringEncoding, @"x-nextstep", 0},
    {kCFStringEncodingMacSymbol, NSSymbolStringEncoding, @"x-mac-symbol", 0},
    {kCFStringEncodingNonLossyASCII, NSNonLossyASCIIStringEncoding, nil, 0},
};

// The first row for which the condition holds, or NULL.
#define FIND_ROW(condition)                                                                                            \
    ({                                                                                                                 \
        const struct row *row = rows, *end = rows + sizeof rows / sizeof *rows;                                        \
        while (row < end && !(condition)) row++;                                                                       \
        row < end ? row : NULL;                                                                                        \
    })

static const struct row *row_of(CFStringEncoding encoding) { return FIND_ROW(row->encoding == encoding); }
static CFStringEncoding encoding_in(const struct row *row) { return row ? row->encoding : kCFStringEncodingInvalidId; }

unsigned long CFStringConvertEncodingToNSStringEncoding(CFStringEncoding encoding) {
    const struct row *row = row_of(encoding);
    return row && row->foundation ? row->foundation : encoding | FOUNDATION_BIT;
}

CFStringEncoding CFStringConvertNSStringEncodingToEncoding(unsigned long encoding) {
    if (encoding & FOUNDATION_BIT && encoding < kCFStringEncodingInvalidId) return encoding & ~FOUNDATION_BIT;
    return encoding_in(FIND_ROW(encoding && row->foundation == encoding));
}

CFStringRef CFStringConvertEncodingToIANACharSetName(CFStringEncoding encoding) {
    const struct row *row = row_of(encoding);
    return row ? (CFStringRef)row->iana : NULL;
}

CFStringEncoding CFStringConvertIANACharSetNameToEncoding(CFStringRef name) {
    @autoreleasepool {
        NSDictionary *aliases =
            @{@"utf8" : @"utf-8", @"ascii" : @"us-ascii", @"latin1" : @"iso-8859-1", @"latin2" : @"iso-8859-2"};
        NSString *lower = [(NSString *)name lowercaseString];
        NSString *usual = aliases[lower] ?: lower;
        return encoding_in(FIND_ROW(usual && [row->iana isEqualToString:usual]));
    }
}

UInt32 CFStringConvertEncodingToWindowsCodepage(CFStringEncoding encoding) {
    const struct row *row = row_of(encoding);
    return row && row->codepage ? row->codepage : kCFStringEncodingInvalidId;
}

CFStringEncoding CFStringConvertWindowsCodepageToEncoding(UInt32 codepage) {
    return encoding_in(FIND_ROW(codepage && row->codepage == codepage));
}

Boolean CFStringIsEncodingAvailable(CFStringEncoding encoding) {
    unsigned long sought = CFStringConvertEncodingToNSStringEncoding(encoding);
    for (const NSStringEncoding *each = POOLED([NSString availableStringEncodings]); *each; each++) {
        if (*each == sought) return true;
    }
    return false;
}

static NSData *list_encodings(void) {
    NSMutableData *list = [NSMutableData data];
    for (const NSStringEncoding *each = [NSString availableStringEncodings]; *each; each++) {
        CFStringEncoding encoding = CFStringConvertNSStringEncodingToEncoding(*each);
        if (encoding != kCFStringEncodingInvalidId) [list appendBytes:&encoding length:sizeof encoding];
    }
    [list appendBytes:&(CFStringEncoding){kCFStringEncodingInvalidId} length:sizeof(CFStringEncoding)];
    return list;
}

const CFStringEncoding *CFStringGetListOfAvailableEncodings(void) {
    return [(NSData *)KEPT([NSString class], list_encodings()) bytes];
}

CFStringRef CFStringGetNameOfEncoding(CFStringEncoding encoding) {
    if (!CFStringIsEncodingAvailable(encoding)) return NULL;
    return KEPT([NSString class],
                [NSString localizedNameOfStringEncoding:CFStringConvertEncodingToNSStringEncoding(encoding)]);
}

CFStringEncoding CFStringGetSystemEncoding(void) {
    return CFStringConvertNSStringEncodingToEncoding(POOLED([NSString defaultCStringEncoding]));
}

CFStringEncoding CFStringGetFastestEncoding(CFStringRef string) {
    return CFStringConvertNSStringEncodingToEncoding(POOLED([(NSString *)string fastestEncoding]));
}

CFStringEncoding CFStringGetSmallestEncoding(CFStringRef string) {
    return CFStringConvertNSStringEncodingToEncoding(POOLED([(NSString *)string smallestEncoding]));
}

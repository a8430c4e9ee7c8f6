// Converting part of a string into a caller's buffer.
#import <Foundation/Foundation.h>

// Where the first `count` characters of the range end, less the first half of a surrogate pair that they would split.
static NSUInteger whole_characters(NSString *string, NSRange range, NSUInteger count) {
    if (count == 0 || count == range.length) return count;
    return ([string characterAtIndex:range.location + count - 1] & 0xFC00) == 0xD800 ? count - 1 : count;
}

// The encodings that name no byte order use the processor's, and mark it only when asked to.
static NSData *encode(NSString *string, NSRange range, NSStringEncoding encoding,
                      NSStringEncodingConversionOptions options) {
    NSString *part = [string substringWithRange:range];
    BOOL lossy = (options & NSStringEncodingConversionAllowLossy) != 0;
    if (encoding != NSUTF16StringEncoding && encoding != NSUTF32StringEncoding)
        return [part dataUsingEncoding:encoding allowLossyConversion:lossy];

    bool narrow = encoding == NSUTF16StringEncoding;
    NSData *text =
        [part dataUsingEncoding:narrow ? NSUTF16LittleEndianStringEncoding : NSUTF32LittleEndianStringEncoding
            allowLossyConversion:lossy];
    if (!text || !(options & NSStringEncodingConversionExternalRepresentation)) return text;
    NSMutableData *marked = [NSMutableData dataWithBytes:"\xFF\xFE\0" length:narrow ? 2 : 4];
    [marked appendData:text];
    return marked;
}

@implementation NSString (RussetBytes)

- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)room
        usedLength:(NSUInteger *)used
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining {
    if (range.location > self.length || range.length > self.length - range.location)
        [NSException raise:NSRangeException
                    format:@"the range %@ is past the end of the string", NSStringFromRange(range)];
    if (!buffer && !room) room = NSUIntegerMax;

    // The longest start of the range that converts and fits is found by halving, after a try at all that might: no
    // character takes less than half a byte. So reading a long string through a small buffer takes linear time.
    NSUInteger fits = 0, size = 0, most = room < range.length / 2 ? 2 * room : range.length;
    for (NSUInteger low = 1, high = most, trial = most; low <= high; trial = low + (high - low) / 2) {
        @autoreleasepool {
            NSUInteger count = whole_characters(self, range, trial);
            NSData *data = count ? encode(self, NSMakeRange(range.location, count), encoding, options) : [NSData data];
            if (!data || data.length > room) {
                high = trial - 1;
                continue;
            }
            if (buffer && count) memcpy(buffer, data.bytes, data.length);
            fits = count;
            size = data.length;
            low = trial + 1;
        }
    }
    if (used) *used = size;
    if (remaining) *remaining = NSMakeRange(range.location + fits, range.length - fits);
    return fits > 0 || range.length == 0;
}

@end

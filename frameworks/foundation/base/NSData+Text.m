// Data as text: the older Base64 methods, and a debugger's description.
#import <Foundation/Foundation.h>

@implementation NSData (RussetText)

- (NSString *)base64Encoding {
    return [self base64EncodedStringWithOptions:0];
}

- (id)initWithBase64Encoding:(NSString *)string {
    return [self initWithBase64EncodedString:string options:NSDataBase64DecodingIgnoreUnknownCharacters];
}

// Long data shows only its two ends. The second starts at a multiple of four, so the groups are those of the whole.
- (NSString *)debugDescription {
    enum { SHOWN = 512 };
    NSUInteger length = self.length;
    if (length <= 2 * SHOWN) return self.description;
    NSString *head = [self subdataWithRange:NSMakeRange(0, SHOWN)].description;
    NSUInteger start = (length - SHOWN + 3) / 4 * 4;
    NSString *tail = [self subdataWithRange:NSMakeRange(start, length - start)].description;
    return
        [NSString stringWithFormat:@"%@ ... %@", [head substringToIndex:head.length - 1], [tail substringFromIndex:1]];
}

@end

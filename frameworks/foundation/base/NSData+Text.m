// The older Base64 methods, which Base lacks.
#import <Foundation/Foundation.h>

@implementation NSData (RussetText)

- (NSString *)base64Encoding {
    return [self base64EncodedStringWithOptions:0];
}

- (id)initWithBase64Encoding:(NSString *)string {
    return [self initWithBase64EncodedString:string options:NSDataBase64DecodingIgnoreUnknownCharacters];
}

@end

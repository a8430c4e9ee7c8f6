// Between NSString and bytes. Neither way can fail, because a failure's message may hold anything.
#import <Foundation/Foundation.h>

// Bytes that are not UTF-8 are read as Latin-1.
NSString *XCTText(const char *bytes);

// UTF-8, which lasts as long as the current pool. A NUL, or half of a surrogate pair, becomes a question mark.
const char *XCTBytes(NSString *text);

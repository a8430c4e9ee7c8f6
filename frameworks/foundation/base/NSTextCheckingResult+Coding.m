// Copying and archiving the match of a regular expression, which is the only kind of result that Base makes.
#import <Foundation/Foundation.h>

@implementation NSTextCheckingResult (RussetCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (id)copyWithZone:(NSZone *)zone {
    (void)zone;
    return [self retain];
}

- (Class)classForCoder {
    return [NSTextCheckingResult class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    NSMutableArray *ranges = [NSMutableArray array];
    for (NSUInteger i = 0; i < self.numberOfRanges; i++) [ranges addObject:NSStringFromRange([self rangeAtIndex:i])];
    [coder encodeObject:[ranges componentsJoinedByString:@";"] forKey:@"ranges"];
    [coder encodeObject:self.regularExpression forKey:@"expression"];
}

- (id)initWithCoder:(NSCoder *)coder {
    [self autorelease];
    NSArray *texts = [[coder decodeObjectOfClass:[NSString class] forKey:@"ranges"] componentsSeparatedByString:@";"];
    if (!texts) return nil;
    NSRange *ranges = [NSMutableData dataWithLength:texts.count * sizeof(NSRange)].mutableBytes;
    for (NSUInteger i = 0; i < texts.count; i++) ranges[i] = NSRangeFromString(texts[i]);
    id expression = [coder decodeObjectOfClass:[NSRegularExpression class] forKey:@"expression"];
    return [[NSTextCheckingResult regularExpressionCheckingResultWithRanges:ranges
                                                                      count:texts.count
                                                          regularExpression:expression] retain];
}

@end

// Opening an archive, with an error for data that is not one.
#import <Foundation/Foundation.h>

NSString *const NSKeyedArchiveRootObjectKey = @"root";

static bool is_archive(NSData *data) {
    id list =
        data.length ? [NSPropertyListSerialization propertyListWithData:data options:0 format:NULL error:NULL] : nil;
    return [list isKindOfClass:NSDictionary.class] && [list[@"$objects"] isKindOfClass:NSArray.class] &&
           [list[@"$top"] isKindOfClass:NSDictionary.class];
}

@implementation NSKeyedUnarchiver (RussetOpening)

- (instancetype)initForReadingFromData:(NSData *)data error:(NSError **)error {
    if (is_archive(data)) {
        self = [self initForReadingWithData:data];
        self.requiresSecureCoding = YES;
        self.decodingFailurePolicy = NSDecodingFailurePolicySetErrorAndReturn;
        return self;
    }
    if (error)
        *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                     code:NSCoderReadCorruptError
                                 userInfo:@{NSLocalizedDescriptionKey : @"The data is not a keyed archive"}];
    [self release];
    return nil;
}

@end

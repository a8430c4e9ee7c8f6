// Ways to make streams that Base lacks.
#import <Foundation/Foundation.h>

@implementation NSStream (RussetPairs)

+ (void)getBoundStreamsWithBufferSize:(NSUInteger)size
                          inputStream:(NSInputStream **)input
                         outputStream:(NSOutputStream **)output {
    [self pipeWithInputStream:input outputStream:output];
}

@end

@implementation NSOutputStream (RussetURLs)

+ (instancetype)outputStreamWithURL:(NSURL *)url append:(BOOL)append {
    return [[[self alloc] initWithURL:url append:append] autorelease];
}

- (instancetype)initWithURL:(NSURL *)url append:(BOOL)append {
    if (url.fileURL) return [self initToFileAtPath:url.path append:append];
    [self release];
    return nil;
}

@end

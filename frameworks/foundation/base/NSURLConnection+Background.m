// Loading a URL in the background.
#import <Foundation/Foundation.h>

@implementation NSURLConnection (RussetBackground)

// Each request has a thread, since a connection needs a run loop and would hold up a queue's worker.
+ (void)sendAsynchronousRequest:(NSURLRequest *)request
                          queue:(NSOperationQueue *)queue
              completionHandler:(void (^)(NSURLResponse *, NSData *, NSError *))handler {
    request = [[request copy] autorelease];
    [NSThread detachNewThreadWithBlock:^{
        @autoreleasepool {
            NSURLResponse *response;
            NSError *error;
            NSData *data = [self sendSynchronousRequest:request returningResponse:&response error:&error];
            if (!response && !error)
                error = [NSError errorWithDomain:NSURLErrorDomain code:NSURLErrorUnsupportedURL userInfo:nil];
            [queue addOperationWithBlock:^{ handler(response, error ? nil : data ?: [NSData data], error); }];
        }
    }];
}

@end

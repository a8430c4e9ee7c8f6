// Counts the words of several files at once, with Grand Central Dispatch.
//
//     russet run --foundation gnustep examples/gnustep/word_counts.m -- FILE...
#import <Foundation/Foundation.h>

// A tally that any thread may add to. Its serial queue does the job of a lock.
@interface Tally : NSObject
@property(readonly) dispatch_queue_t queue;
@property(readonly) NSCountedSet *words;
@end

@implementation Tally

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _queue = dispatch_queue_create("tally", DISPATCH_QUEUE_SERIAL);
    _words = [NSCountedSet set];
    return self;
}

- (void)addWords:(NSArray<NSString *> *)words group:(dispatch_group_t)group {
    dispatch_group_async(group, self.queue, ^{
        for (NSString *word in words)
            if (word.length > 0) [self.words addObject:word];
    });
}

- (void)printCommonest:(NSUInteger)count {
    NSCountedSet *words = self.words;
    NSArray *sorted = [words.allObjects sortedArrayUsingComparator:^(NSString *a, NSString *b) {
        return [@([words countForObject:b]) compare:@([words countForObject:a])] ?: [a compare:b];
    }];
    for (NSString *word in [sorted subarrayWithRange:NSMakeRange(0, MIN(count, sorted.count))])
        printf("%6lu %s\n", [words countForObject:word], word.UTF8String);
}

@end

int main(void) {
    @autoreleasepool {
        NSArray<NSString *> *arguments = NSProcessInfo.processInfo.arguments;
        NSCharacterSet *between_words = [[NSCharacterSet letterCharacterSet] invertedSet];
        Tally *tally = [Tally new];
        dispatch_group_t group = dispatch_group_create();

        for (NSString *path in [arguments subarrayWithRange:NSMakeRange(1, arguments.count - 1)]) {
            dispatch_group_async(group, dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), ^{
                NSString *text = [NSString stringWithContentsOfFile:path encoding:NSUTF8StringEncoding error:NULL];
                if (!text) {
                    fprintf(stderr, "%s: it cannot be read as UTF-8 text\n", path.UTF8String);
                    exit(1);
                }
                [tally addWords:[text.lowercaseString componentsSeparatedByCharactersInSet:between_words] group:group];
            });
        }

        // The run loop drains the main queue, so this block runs on the main thread once all the others have.
        __block BOOL done = NO;
        dispatch_group_notify(group, dispatch_get_main_queue(), ^{
            [tally printCommonest:3];
            done = YES;
        });
        while (!done) [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
    }
}

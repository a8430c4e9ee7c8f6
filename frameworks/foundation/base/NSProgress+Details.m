// A progress's user info, and the descriptions that are made from it.
#include "progress.h"

NSProgressKind const NSProgressKindFile = @"NSProgressKindFile";
NSProgressUserInfoKey const NSProgressEstimatedTimeRemainingKey = @"NSProgressEstimatedTimeRemainingKey";
NSProgressUserInfoKey const NSProgressThroughputKey = @"NSProgressThroughputKey";
NSProgressUserInfoKey const NSProgressFileOperationKindKey = @"NSProgressFileOperationKindKey";
NSProgressUserInfoKey const NSProgressFileURLKey = @"NSProgressFileURLKey";
NSProgressUserInfoKey const NSProgressFileTotalCountKey = @"NSProgressFileTotalCountKey";
NSProgressUserInfoKey const NSProgressFileCompletedCountKey = @"NSProgressFileCompletedCountKey";
NSProgressFileOperationKind const NSProgressFileOperationKindDownloading = @"NSProgressFileOperationKindDownloading";
NSProgressFileOperationKind const NSProgressFileOperationKindDecompressingAfterDownloading =
    @"NSProgressFileOperationKindDecompressingAfterDownloading";
NSProgressFileOperationKind const NSProgressFileOperationKindReceiving = @"NSProgressFileOperationKindReceiving";
NSProgressFileOperationKind const NSProgressFileOperationKindCopying = @"NSProgressFileOperationKindCopying";
NSProgressFileOperationKind const NSProgressFileOperationKindUploading = @"NSProgressFileOperationKindUploading";

static NSString *size_text(int64_t bytes) {
    return [NSByteCountFormatter stringFromByteCount:bytes countStyle:NSByteCountFormatterCountStyleFile];
}

NSString *progress_summary(NSProgress *progress) {
    NSDictionary *verbs = @{
        NSProgressFileOperationKindDownloading : @"Downloading",
        NSProgressFileOperationKindDecompressingAfterDownloading : @"Decompressing",
        NSProgressFileOperationKindReceiving : @"Receiving",
        NSProgressFileOperationKindCopying : @"Copying",
        NSProgressFileOperationKindUploading : @"Uploading",
    };
    if (![progress.kind isEqual:NSProgressKindFile])
        return [NSString stringWithFormat:@"%.0f%% completed", floor(progress.fractionCompleted * 100 + 1e-9)];
    NSString *verb = verbs[progress.fileOperationKind ?: @""] ?: @"Processing";
    NSNumber *count = progress.fileTotalCount;
    if (count.longLongValue > 1) return [NSString stringWithFormat:@"%@ %@ files…", verb, count];
    NSString *name = progress.fileURL.lastPathComponent;
    return name ? [NSString stringWithFormat:@"%@ “%@”…", verb, name] : [verb stringByAppendingString:@" files…"];
}

NSString *progress_details(NSProgress *progress) {
    if (progress.indeterminate) return @"";
    int64_t done = progress.completedUnitCount, total = progress.totalUnitCount;
    bool in_bytes = [progress.kind isEqual:NSProgressKindFile];
    NSMutableString *text = [NSMutableString stringWithFormat:@"%@ of %@", in_bytes ? (id)size_text(done) : @(done),
                                                              in_bytes ? (id)size_text(total) : @(total)];
    NSNumber *speed = progress.throughput, *time = progress.estimatedTimeRemaining;
    if (in_bytes && speed) [text appendFormat:@" (%@/sec)", size_text(speed.longLongValue)];
    if (time) [text appendFormat:@" — About %.0f seconds remaining", time.doubleValue];
    return text;
}

#define INFO_PROPERTY(getter, setter, key)                                                                             \
    -(id)getter {                                                                                                      \
        return self.userInfo[key];                                                                                     \
    }                                                                                                                  \
    -(void)setter : (id)value {                                                                                        \
        [self setUserInfoObject:[[value copy] autorelease] forKey:key];                                                \
    }

@implementation NSProgress (RussetDetails)
INFO_PROPERTY(estimatedTimeRemaining, setEstimatedTimeRemaining, NSProgressEstimatedTimeRemainingKey)
INFO_PROPERTY(throughput, setThroughput, NSProgressThroughputKey)
INFO_PROPERTY(fileOperationKind, setFileOperationKind, NSProgressFileOperationKindKey)
INFO_PROPERTY(fileURL, setFileURL, NSProgressFileURLKey)
INFO_PROPERTY(fileTotalCount, setFileTotalCount, NSProgressFileTotalCountKey)
INFO_PROPERTY(fileCompletedCount, setFileCompletedCount, NSProgressFileCompletedCountKey)
@end

@implementation NSProgress (RussetGNUstep)
INFO_PROPERTY(fileUrl, setFileUrl, NSProgressFileURLKey)

- (NSNumber *)throughtput {
    return self.throughput;
}

// A negative total is what makes a progress indeterminate. Its size is kept for the way back.
- (void)setIndeterminate:(BOOL)indeterminate {
    self.totalUnitCount = indeterminate ? -llabs(self.totalUnitCount) : llabs(self.totalUnitCount);
}

@end

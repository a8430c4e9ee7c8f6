// The progress of a task, in a tree of tasks. This takes the place of Base's header of the same name.
#ifndef RUSSET_FOUNDATION_NSPROGRESS_H
#define RUSSET_FOUNDATION_NSPROGRESS_H

#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

@class NSNumber, NSURL;

typedef NSString *NSProgressKind;
typedef NSString *NSProgressUserInfoKey;
typedef NSString *NSProgressFileOperationKind;

GS_EXPORT NSProgressKind const NSProgressKindFile;
GS_EXPORT NSProgressUserInfoKey const NSProgressEstimatedTimeRemainingKey, NSProgressThroughputKey,
    NSProgressFileOperationKindKey, NSProgressFileURLKey, NSProgressFileTotalCountKey, NSProgressFileCompletedCountKey;
GS_EXPORT NSProgressFileOperationKind const NSProgressFileOperationKindDownloading,
    NSProgressFileOperationKindDecompressingAfterDownloading, NSProgressFileOperationKindReceiving,
    NSProgressFileOperationKindCopying, NSProgressFileOperationKindUploading;

@interface NSProgress : NSObject

+ (NSProgress *)currentProgress;
+ (NSProgress *)progressWithTotalUnitCount:(int64_t)total;
+ (NSProgress *)discreteProgressWithTotalUnitCount:(int64_t)total;
+ (NSProgress *)progressWithTotalUnitCount:(int64_t)total parent:(NSProgress *)parent pendingUnitCount:(int64_t)units;

/// The parent is nil or the current progress.
- (instancetype)initWithParent:(NSProgress *)parent userInfo:(NSDictionary<NSProgressUserInfoKey, id> *)userInfo;

/// The next progress made on this thread stands for these units. If none is made, resigning completes them.
- (void)becomeCurrentWithPendingUnitCount:(int64_t)units;
- (void)resignCurrent;
- (void)performAsCurrentWithPendingUnitCount:(int64_t)units usingBlock:(void(NS_NOESCAPE ^)(void))work;
- (void)addChild:(NSProgress *)child withPendingUnitCount:(int64_t)units;

@property int64_t totalUnitCount;
@property int64_t completedUnitCount;
@property(readonly) double fractionCompleted;
@property(readonly, getter=isIndeterminate) BOOL indeterminate;
@property(readonly, getter=isFinished) BOOL finished;

/// Unless they are set, these are made from the counts and the user info, in English.
@property(copy) NSString *localizedDescription;
@property(copy) NSString *localizedAdditionalDescription;

/// Each reaches the unfinished children too. The handlers run on the calling thread.
- (void)cancel;
- (void)pause;
- (void)resume;
@property(getter=isCancellable) BOOL cancellable;
@property(getter=isPausable) BOOL pausable;
@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isPaused) BOOL paused;
@property(copy) void (^cancellationHandler)(void);
@property(copy) void (^pausingHandler)(void);
@property(copy) void (^resumingHandler)(void);

@property(copy) NSProgressKind kind;
@property(readonly, copy) NSDictionary<NSProgressUserInfoKey, id> *userInfo;
- (void)setUserInfoObject:(id)object forKey:(NSProgressUserInfoKey)key;

@end

/// These are kept in the user info.
@interface NSProgress (RussetDetails)
@property(copy) NSNumber *estimatedTimeRemaining;
@property(copy) NSNumber *throughput;
@property(copy) NSProgressFileOperationKind fileOperationKind;
@property(copy) NSURL *fileURL;
@property(copy) NSNumber *fileTotalCount;
@property(copy) NSNumber *fileCompletedCount;
@end

/// What programs written for GNUstep may use.
typedef void (^GSProgressCancellationHandler)(void), (^GSProgressPausingHandler)(void),
    (^GSProgressResumingHandler)(void), (^GSProgressPendingUnitCountBlock)(void);

@interface NSProgress (RussetGNUstep)
@property(copy) NSURL *fileUrl;
- (NSNumber *)throughtput;
- (void)setIndeterminate:(BOOL)indeterminate;
@end

@protocol NSProgressReporting <NSObject>
@property(readonly) NSProgress *progress;
@end

#endif

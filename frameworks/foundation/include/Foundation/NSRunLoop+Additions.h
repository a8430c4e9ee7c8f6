// What a Mac's run loops and timers have beyond Base's.
#import <Foundation/NSArray.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSRunLoop.h>
#import <Foundation/NSTimer.h>

struct __CFRunLoop;

@interface NSRunLoop (RussetAdditions)

/// The receiver itself, as a CFRunLoopRef.
- (struct __CFRunLoop *)getCFRunLoop __attribute__((cf_returns_not_retained));

/// Runs the block in the loop's next turn in one of the modes, or in the default mode. Any thread may send these.
- (void)performInModes:(NSArray<NSRunLoopMode> *)modes block:(void (^)(void))block;
- (void)performBlock:(void (^)(void))block;

@end

@interface NSTimer (RussetTolerance)

/// How late the timer may fire. The loop fires it as soon as it can all the same.
@property NSTimeInterval tolerance;

@end

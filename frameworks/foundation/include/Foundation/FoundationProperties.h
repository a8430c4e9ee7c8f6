// On a Mac these are properties, so that `task.running` works. Base declares only their getters.
#import <Foundation/NSBundle.h>
#import <Foundation/NSByteCountFormatter.h>
#import <Foundation/NSCalendar.h>
#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSFileWrapper.h>
#import <Foundation/NSHTTPCookie.h>
#import <Foundation/NSNumberFormatter.h>
#import <Foundation/NSPort.h>
#import <Foundation/NSScanner.h>
#import <Foundation/NSString.h>
#import <Foundation/NSTask.h>
#import <Foundation/NSThread.h>
#import <Foundation/NSTimeZone.h>
#import <Foundation/NSTimer.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSUndoManager.h>
#import <Foundation/NSXMLDocument.h>

@interface NSBundle (RussetProperties)
@property(readonly, getter=isLoaded) BOOL loaded;
@end

@interface NSByteCountFormatter (RussetProperties)
@property(getter=isAdaptive) BOOL adaptive;
@end

@interface NSDateComponents (RussetProperties)
@property(readonly, getter=isValidDate) BOOL validDate;
@end

@interface NSDateFormatter (RussetProperties)
@property(getter=isLenient) BOOL lenient;
@end

@interface NSFileWrapper (RussetProperties)
@property(readonly, getter=isDirectory) BOOL directory;
@property(readonly, getter=isRegularFile) BOOL regularFile;
@property(readonly, getter=isSymbolicLink) BOOL symbolicLink;
@end

@interface NSHTTPCookie (RussetProperties)
@property(readonly, getter=isHTTPOnly) BOOL HTTPOnly;
@property(readonly, getter=isSecure) BOOL secure;
@property(readonly, getter=isSessionOnly) BOOL sessionOnly;
@end

@interface NSNumberFormatter (RussetProperties)
@property(getter=isLenient) BOOL lenient;
@property(getter=isPartialStringValidationEnabled) BOOL partialStringValidationEnabled;
@end

@interface NSPort (RussetProperties)
@property(readonly, getter=isValid) BOOL valid;
@end

@interface NSScanner (RussetProperties)
@property(readonly, getter=isAtEnd) BOOL atEnd;
@end

@interface NSString (RussetProperties)
@property(readonly, getter=isAbsolutePath) BOOL absolutePath;
@end

@interface NSTask (RussetProperties)
@property(readonly, getter=isRunning) BOOL running;
@property(copy) NSURL *executableURL;
@property(copy) NSURL *currentDirectoryURL;
@end

@interface NSTask (RussetTermination)
/// Runs once, on a global queue, when the task has ended.
@property(copy) void (^terminationHandler)(NSTask *);
@end

@interface NSThread (RussetProperties)
@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isExecuting) BOOL executing;
@property(readonly, getter=isFinished) BOOL finished;
@end

@interface NSTimeZone (RussetProperties)
@property(readonly, getter=isDaylightSavingTime) BOOL daylightSavingTime;
@end

@interface NSTimer (RussetProperties)
@property(readonly, getter=isValid) BOOL valid;
@end

@interface NSURL (RussetProperties)
@property(readonly, getter=isFileURL) BOOL fileURL;
@end

@interface NSUndoManager (RussetProperties)
@property(readonly, getter=isRedoing) BOOL redoing;
@property(readonly, getter=isUndoRegistrationEnabled) BOOL undoRegistrationEnabled;
@property(readonly, getter=isUndoing) BOOL undoing;
@end

@interface NSXMLDocument (RussetProperties)
@property(getter=isStandalone) BOOL standalone;
@end

// Undoing with a block. The action is a message to the target, so -removeAllActionsWithTarget: finds it.
#import <Foundation/Foundation.h>

@implementation NSObject (RussetUndoHandlers)

- (void)russet_undoWithHandler:(void (^)(id))handler {
    handler(self);
}

@end

@implementation NSUndoManager (RussetHandlers)

- (void)registerUndoWithTarget:(id)target handler:(void (^)(id))handler {
    [self registerUndoWithTarget:target
                        selector:@selector(russet_undoWithHandler:)
                          object:[[handler copy] autorelease]];
}

@end

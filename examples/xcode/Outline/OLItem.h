#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

// A line of an outline, with the lines that are indented under it.
@interface OLItem : NSObject
@property(readonly) NSString *title;
@property(readonly, weak, nullable) OLItem *parent;
@property(readonly) NSArray<OLItem *> *children;

// An item with no title, whose children are the lines of `text` that are not indented.
+ (instancetype)outlineWithText:(NSString *)text;

- (OLItem *)addChildWithTitle:(NSString *)title;
@end

NS_ASSUME_NONNULL_END

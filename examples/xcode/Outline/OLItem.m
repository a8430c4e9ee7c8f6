#import "OLItem.h"

@implementation OLItem {
    NSMutableArray<OLItem *> *_children;
}

+ (instancetype)outlineWithText:(NSString *)text {
    OLItem *root = [self new];
    NSMutableArray<OLItem *> *ancestors = [NSMutableArray arrayWithObject:root];
    for (NSString *line in [text componentsSeparatedByString:@"\n"]) {
        NSString *title = [line stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceCharacterSet];
        if (title.length == 0) continue;
        NSUInteger depth = [line rangeOfString:title].location / 2;
        while (ancestors.count > depth + 1) [ancestors removeLastObject];
        [ancestors addObject:[ancestors.lastObject addChildWithTitle:title]];
    }
    return root;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _title = @"";
    _children = [NSMutableArray new];
    return self;
}

- (NSArray<OLItem *> *)children {
    return [_children copy];
}

- (OLItem *)addChildWithTitle:(NSString *)title {
    NSParameterAssert(title.length > 0);
    OLItem *child = [OLItem new];
    child->_title = [title copy];
    child->_parent = self;
    [_children addObject:child];
    return child;
}

@end

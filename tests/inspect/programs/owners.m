// Items that are held in many ways, and some that have leaked.
#import <Foundation/Foundation.h>
#include <objc/runtime.h>

@interface Item : NSObject
@property id next;
@end
@implementation Item
@end

@interface Shelf : NSObject
@property id items;
@property(unsafe_unretained) id favourite;
@end
@implementation Shelf
@end

Shelf *shelf, *aisle;
Item *list;
id callback;
_Thread_local void *local;
char key;

__attribute__((noinline)) static void leak_ring(void) {
    Item *item = [Item new];
    Shelf *ring = [Shelf new];
    item.next = ring;
    ring.items = @[ item ];
    objc_setAssociatedObject([Item class], &key, item, OBJC_ASSOCIATION_ASSIGN);
}

__attribute__((noinline)) static void leak_by_hand(void) {
    Item *item = [Item new];
    item.next = [NSObject new];
    (void)(__bridge_retained void *)item;
}

int main(void) {
    @autoreleasepool {
        shelf = [Shelf new];
        shelf.items = @[ [Item new], [Item new], [Item new] ];
        aisle = [Shelf new];
        aisle.favourite = shelf.items[0]; // a shorter way, but no owner
        for (int i = 0; i < 1000; i++) {
            Item *item = [Item new];
            item.next = list;
            list = item;
        }
        Item *captured = [Item new];
        callback = ^{ // the block
            return captured;
        };
        local = (__bridge_retained void *)[Item new];
        objc_setAssociatedObject([Shelf class], &key, [Item new], OBJC_ASSOCIATION_RETAIN);
        leak_ring();
        leak_by_hand();
    }
}

// test: arc native
// Freeing a chain recurses, as on a Mac, so each link must take little stack on either tier.
#include "check.h"
#import <objc/NSObject.h>

#include <pthread.h>

enum { LINKS = 20000, STACK_SIZE = 8 << 20 };

static int freed;

@interface Link : NSObject
@property(nonatomic) Link *next;
@end

@implementation Link
- (void)dealloc {
    freed++;
}
@end

static void *make_and_free_chain(void *unused) {
    Link *head = nil;
    for (int i = 0; i < LINKS; i++) {
        Link *link = [Link new];
        link.next = head;
        head = link;
    }
    return unused;
}

TEST(a_long_chain_is_freed_on_an_ordinary_stack) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, &attributes, make_and_free_chain, NULL), 0);
    pthread_join(thread, NULL);
    CHECK_EQ(freed, LINKS);
}

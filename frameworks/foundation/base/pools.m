// An NSAutoreleasePool holds a token of the runtime's. Base pops it whenever the pool is emptied, again when the pool
// is released, and once more when its thread is deallocated. objc4's tokens may be popped once, on their own thread.
#include "remedies.h"

static ptrdiff_t token_offset, parent_offset;
static void (*base_empty)(id, SEL), (*base_dealloc)(id, SEL), (*base_end_thread)(id, SEL, NSThread *);

#define TOKEN(pool) IVAR(void *, pool, token_offset)

// An emptied pool stays open.
static void empty(NSAutoreleasePool *pool, SEL selector) {
    if (!TOKEN(pool)) return;
    base_empty(pool, selector);
    TOKEN(pool) = objc_autoreleasePoolPush();
}

// Base's -dealloc empties the pool, and keeps the object for the thread's next one.
static void dealloc(NSAutoreleasePool *pool, SEL selector) {
    base_dealloc(pool, selector);
    void *token = TOKEN(pool);
    TOKEN(pool) = NULL;
    if (token) objc_autoreleasePoolPop(token);
}

// Pools that were never released may have been popped by an outer @autoreleasepool, and this may be another thread.
// The runtime drains whatever is left when their thread exits.
static void end_thread(Class cls, SEL selector, NSThread *thread) {
    ptrdiff_t offset = remedy_ivar_offset([NSThread class], "_autorelease_vars");
    id pool = IVAR(struct autorelease_thread_vars, thread, offset).current_pool;
    for (; pool; pool = IVAR(id, pool, parent_offset)) TOKEN(pool) = NULL;
    base_end_thread(cls, selector, thread);
}

@implementation NSAutoreleasePool (RussetTokens)

+ (void)load {
    token_offset = remedy_ivar_offset(self, "_released");
    parent_offset = remedy_ivar_offset(self, "_parent");
    base_empty = remedy_replace(self, @selector(emptyPool), empty);
    base_dealloc = remedy_replace(self, @selector(dealloc), dealloc);
    base_end_thread = remedy_replace(object_getClass(self), sel_registerName("_endThread:"), end_thread);
}

@end

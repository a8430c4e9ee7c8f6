// Allocators. They serve buffers, and above all say how to free one that a NoCopy function was given.
#include "bridge.h"

@interface RussetCFAllocator : NSObject {
  @public
    CFAllocatorContext context;
}
@end

@implementation RussetCFAllocator

- (void)dealloc {
    if (context.release) context.release(context.info);
    [super dealloc];
}

@end

DEFINE_TYPE_ID(Allocator)

CFAllocatorRef CFAllocatorGetDefault(void) { return kCFAllocatorSystemDefault; }

static const CFAllocatorContext *context_of(CFAllocatorRef allocator) {
    return &((RussetCFAllocator *)(allocator ?: CFAllocatorGetDefault()))->context;
}

CFAllocatorRef CFAllocatorCreate(CFAllocatorRef allocator, CFAllocatorContext *context) {
    RussetCFAllocator *created = [RussetCFAllocator new];
    created->context = *context;
    if (context->retain) created->context.info = (void *)context->retain(context->info);
    return (CFAllocatorRef)created;
}

static void *call_malloc(CFIndex size, CFOptionFlags hint, void *info) { return malloc(size); }
static void *call_realloc(void *block, CFIndex size, CFOptionFlags hint, void *info) { return realloc(block, size); }
static void call_free(void *block, void *info) { free(block); }

CFAllocatorRef cf_allocator_create_standard(bool uses_malloc) {
    CFAllocatorContext with_malloc = {.allocate = call_malloc, .reallocate = call_realloc, .deallocate = call_free};
    return CFAllocatorCreate(NULL, uses_malloc ? &with_malloc : &(CFAllocatorContext){0});
}

void CFAllocatorGetContext(CFAllocatorRef allocator, CFAllocatorContext *context) { *context = *context_of(allocator); }

void *CFAllocatorAllocate(CFAllocatorRef allocator, CFIndex size, CFOptionFlags hint) {
    const CFAllocatorContext *context = context_of(allocator);
    return size > 0 && context->allocate ? context->allocate(size, hint, context->info) : NULL;
}

void CFAllocatorDeallocate(CFAllocatorRef allocator, void *block) {
    const CFAllocatorContext *context = context_of(allocator);
    if (block && context->deallocate) context->deallocate(block, context->info);
}

void *CFAllocatorReallocate(CFAllocatorRef allocator, void *block, CFIndex size, CFOptionFlags hint) {
    if (!block) return CFAllocatorAllocate(allocator, size, hint);
    if (size == 0) CFAllocatorDeallocate(allocator, block);
    const CFAllocatorContext *context = context_of(allocator);
    return size > 0 && context->reallocate ? context->reallocate(block, size, hint, context->info) : NULL;
}

CFIndex CFAllocatorGetPreferredSizeForSize(CFAllocatorRef allocator, CFIndex size, CFOptionFlags hint) {
    const CFAllocatorContext *context = context_of(allocator);
    return context->preferredSize ? MAX(size, context->preferredSize(size, hint, context->info)) : size;
}

@interface RussetCFBufferOwner : NSObject {
  @public
    void *buffer;
    CFAllocatorRef deallocator;
}
@end

@implementation RussetCFBufferOwner

- (void)dealloc {
    CFAllocatorDeallocate(deallocator, buffer);
    [(id)deallocator release];
    [super dealloc];
}

@end

id cf_buffer_owner_create(const void *buffer, CFAllocatorRef deallocator) {
    RussetCFBufferOwner *owner = [RussetCFBufferOwner new];
    owner->buffer = (void *)buffer;
    owner->deallocator = (CFAllocatorRef)[(id)deallocator retain];
    return owner;
}

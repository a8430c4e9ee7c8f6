// Uses of dead objects. It is built with ARC and without.
#include "classes.h"

#include <Block.h>

struct large {
    long words[8];
};

@interface Pet (Asked)
- (struct large)measurements;
@end

static void *volatile dead;

// Under these names ARC leaves the pointers alone.
void *create_unmanaged(Class cls, size_t extra_bytes) __asm__("class_createInstance");
void release_unmanaged(void *object) __asm__("objc_release");
const char *class_name_unmanaged(void *object) __asm__("object_getClassName");

__attribute__((noinline)) static void make(void) {
    dead = create_unmanaged([Pet class], 0); // the pet is made
}

__attribute__((noinline)) static void make_and_free(void) {
    make();
    release_unmanaged(dead); // the pet is freed
    static id others[100];   // these would take its memory
    for (int i = 0; i < 100; i++) others[i] = [Pet new];
    (void)others;
}

SCENE(message) {
    make_and_free();
    [(__bridge Pet *)dead owner]; // the pet is used
}

SCENE(large_result) {
    make_and_free();
    [(__bridge Pet *)dead measurements];
}

SCENE(name) {
    make_and_free();
    puts(class_name_unmanaged(dead));
}

#if __has_feature(objc_arc)

id strong;
__weak id weak;

SCENE(strong) {
    make_and_free();
    strong = (__bridge id)dead;
}

SCENE(weak) {
    make_and_free();
    weak = (__bridge id)dead;
}

SCENE(correct) {
    @autoreleasepool {
        Owner *owner = [Owner new];
        weak = owner.pet = [Pet new];
        objc_setAssociatedObject(owner, "key", [Node new], OBJC_ASSOCIATION_RETAIN);
        Pet *pet = owner.pet;
        owner.callback = ^{ [pet self]; };
        owner.callback();
    }
    puts(weak ? "alive" : "gone");
}

#else

SCENE(dispose) {
    make_and_free();
    object_dispose((id)dead);
}

SCENE(retain) {
    make_and_free();
    [(id)dead retain];
}

SCENE(release) {
    make_and_free();
    [(id)dead release];
}

SCENE(autorelease) {
    make_and_free();
    [(id)dead autorelease];
}

SCENE(pool) {
    @autoreleasepool {
        [[[Pet new] autorelease] release];
    }
}

static void free_a_block(void) {
    long captured = scene_size;
    struct large (^block)(void) = ^{ return (struct large){{captured}}; };
    dead = _Block_copy(block); // the block is made
    _Block_release(dead);      // the block is freed
}

SCENE(block_call) {
    free_a_block();
    ((void (^)(void))dead)();
}

SCENE(block_call_large_result) {
    free_a_block();
    ((struct large(^)(void))dead)();
}

SCENE(block_copy) {
    free_a_block();
    _Block_copy(dead);
}

SCENE(block_release) {
    free_a_block();
    _Block_release(dead);
}

#endif

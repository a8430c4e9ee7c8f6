// Usage: faults SCENE
// Each scene misuses an object, leaks one, or keeps objects in ways that a leak checker must accept.
#import <Foundation/Foundation.h>
#include <objc/objc-internal.h>

@interface Pet : NSObject {
  @public
    long _age;
    id _friend;
    char _filling[72]; // 96 bytes in all, which tells a Pet in a report
}
@end

@implementation Pet
@end

static id volatile kept;
static char key;

static Pet *dead_pet(void) {
    Pet *pet = [Pet new];
    [pet release];
    return pet;
}

static void read_after_free(void) { printf("%ld\n", dead_pet()->_age); }

static void message_after_free(void) { printf("%lu\n", [dead_pet() hash]); }

static void release_after_free(void) { [dead_pet() release]; }

static void message_to_garbage(void) { printf("%lu\n", [(id)(uintptr_t)64 hash]); }

static void write_after_pool(void) {
    Pet *pet;
    @autoreleasepool {
        pet = [[Pet new] autorelease];
    }
    pet->_age = 1;
}

static void write_past_the_end(void) {
    Pet *pet = [Pet new];
    ((char *)pet)[class_getInstanceSize([Pet class])] = 1;
    [pet release];
}

static void leak(void) { [Pet alloc]; }

// The runtime has held this one in each of its tables, and still does in most.
static void leak_one_that_the_runtime_knows(void) {
    static id weak;
    @autoreleasepool {
        Pet *pet = [[[Pet new] autorelease] retain];
        objc_storeWeak(&weak, pet);
        objc_storeWeak(&weak, nil);
        objc_setAssociatedObject(pet, &key, [Pet class], OBJC_ASSOCIATION_ASSIGN);
        @synchronized(pet) {
            for (int i = 0; i < 10000; i++) [pet retain];
        }
    }
}

static void keep(void) {
    Class made = objc_allocateClassPair([Pet class], "Made", 0);
    objc_registerClassPair(made);
    Pet *pet = kept = [made new];
    id captured = [Pet new], associated = [Pet new], in_method = [Pet new];
    __block id in_variable = [Pet new];
    pet->_friend = [^{ return in_variable = captured; } copy];
    objc_setAssociatedObject(pet, &key, associated, OBJC_ASSOCIATION_RETAIN);
    class_addMethod(made, @selector(description), imp_implementationWithBlock(^{ return in_method; }), "@@:");
}

static void keep_in_an_open_pool(void) {
    objc_autoreleasePoolPush();
    [[Pet new] autorelease];
    [[[[Pet new] autorelease] retain] autorelease];
}

// Overwrites the addresses that a scene left below the stack pointer. ASan's red zones would leave gaps.
__attribute__((no_sanitize("address"))) static void wipe_stack(void) {
    char area[1 << 14];
    explicit_bzero(area, sizeof area);
}

int main(int argc, char **argv) {
    void (*scene)(void) = NULL;
#define SCENE(name)                                                                                                    \
    if (argc == 2 && strcmp(argv[1], #name) == 0) scene = name
    SCENE(read_after_free);
    SCENE(message_after_free);
    SCENE(release_after_free);
    SCENE(message_to_garbage);
    SCENE(write_after_pool);
    SCENE(write_past_the_end);
    SCENE(leak);
    SCENE(leak_one_that_the_runtime_knows);
    SCENE(keep);
    SCENE(keep_in_an_open_pool);
    if (!scene) return 2;
    scene();
    wipe_stack();
    return 0;
}

// What the programs in this folder share. Each is a set of scenes, and its first argument names the one to play.
#import <Foundation/Foundation.h>
#include <objc/runtime.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

@class Pet;

@interface Owner : NSObject
@property(retain) Pet *pet;
@property(retain) id friends;
@property(copy) void (^callback)(void);
@end

@interface Pet : NSObject
@property(retain) Owner *owner;
@property(assign) id sitter;
@end

@interface Node : NSObject {
  @public
    Node *_next, *_previous;
}
@end

@implementation Owner
#if !__has_feature(objc_arc)
- (void)dealloc {
    [_pet release];
    [_friends release];
    [_callback release];
    [super dealloc];
}
#endif
@end

@implementation Pet
@end

@implementation Node
@end

static struct scene {
    const char *name;
    void (*play)(void);
} scenes[64];
static size_t scene_count;
static long scene_size; // the second argument

#define SCENE(name)                                                                                                    \
    static void scene_##name(void);                                                                                    \
    __attribute__((constructor)) static void add_##name(void) {                                                        \
        struct scene scene = {#name, scene_##name};                                                                    \
        scenes[scene_count++] = scene;                                                                                 \
    }                                                                                                                  \
    __attribute__((noinline)) static void scene_##name(void)

static sem_t thread_is_ready;

// Runs the function on another thread, and returns when that has posted thread_is_ready.
static inline void start_thread(void *(*function)(void *)) {
    pthread_t thread;
    pthread_create(&thread, NULL, function, NULL);
    sem_wait(&thread_is_ready);
}

static inline void wait_for_ever(void) {
    sem_post(&thread_is_ready);
    pause();
    puts("a thread was woken");
}

int main(int argc, char **argv) {
    sem_init(&thread_is_ready, 0, 0);
    scene_size = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
    for (size_t i = 0; i < scene_count; i++) {
        if (strcmp(scenes[i].name, argv[1]) != 0) continue;
        @autoreleasepool {
            scenes[i].play();
        }
        return 0;
    }
    fprintf(stderr, "there is no scene %s\n", argv[1]);
    return 99;
}

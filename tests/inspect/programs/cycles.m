// Leaks under ARC.
#include "classes.h"

#include <err.h>
#include <signal.h>

__attribute__((noinline)) static Owner *make_pair(void) {
    Owner *owner = [Owner new];     // the owner is made
    owner.pet = [[Pet alloc] init]; // the pet is made
    owner.pet.owner = owner;
    return owner;
}

SCENE(pairs) {
    for (int i = 0; i < 3; i++) make_pair(); // the pairs are made
    puts("the program's output");
}

SCENE(array) {
    Owner *owner = [Owner new];
    owner.friends = @[ [NSString stringWithFormat:@"a string that is %d words long", 7], owner ]; // the array is made
}

SCENE(block) {
    Owner *owner = [Owner new], *captured = owner;
    owner.callback = ^{ [captured self]; }; // the block is made
}

SCENE(block_variable) {
    __block Owner *owner = [Owner new];
    Owner *same = owner;
    same.callback = ^{ owner = nil; }; // the variable is captured
}

static char sitter_key;

SCENE(association) {
    Pet *pet = [Pet new];
    pet.owner = [Owner new];
    objc_setAssociatedObject(pet.owner, &sitter_key, pet, OBJC_ASSOCIATION_RETAIN);
}

SCENE(two_cycles_in_one) {
    Owner *owner = make_pair();
    owner.friends = owner;
}

static __weak id weak_global;
static __weak id weak_second;
static Pet *reachable;

SCENE(weak_and_unretained) {
    Owner *owner = make_pair();
    weak_second = weak_global = owner;
    reachable = [Pet new];
    reachable.sitter = owner;
    owner.pet.sitter = owner.pet;
    objc_setAssociatedObject(reachable, &sitter_key, owner, OBJC_ASSOCIATION_ASSIGN);
    __weak Owner *weak = owner;
    reachable.owner = [Owner new];
    reachable.owner.callback = ^{ [weak self]; };
}

void *volatile recycled;

SCENE(stale_in_malloc) {
    void *pair = (__bridge void *)make_pair();
    void *volatile *block = malloc(200);
    for (int i = 0; i < 25; i++) block[i] = pair;
    free((void *)block);
    recycled = malloc(200);
}

SCENE(stale_in_pool) {
    @autoreleasepool {
        __autoreleasing id first = [NSObject new], second = make_pair();
        (void)first, (void)second;
    }
}

SCENE(stale_in_live_frame) {
    void *volatile stale;
    @autoreleasepool {
        stale = (__bridge void *)make_pair();
    }
    exit(stale ? 0 : 2);
}

static void *leak_then_wait(void *unused) {
    @autoreleasepool {
        make_pair();
    }
    wait_for_ever();
    return unused;
}

SCENE(on_a_waiting_thread) { start_thread(leak_then_wait); }

SCENE(and_fail) {
    @autoreleasepool {
        make_pair();
    }
    exit(7);
}

SCENE(and_errx) {
    @autoreleasepool {
        make_pair();
    }
    errx(0, "giving up");
}

SCENE(and_crash) { raise(SIGSEGV); }

SCENE(and_skip_exit) { _exit(0); }

static Node *make_chain(Node *last, bool both_ways) {
    Node *first = last;
    for (long i = 1; i < scene_size; i++) {
        Node *node = [Node new];
        node->_next = first;
        if (both_ways) first->_previous = node;
        first = node;
    }
    return first;
}

SCENE(ring) {
    Node *last = [Node new];
    last->_next = make_chain(last, false);
}

SCENE(both_ways) { make_chain([Node new], true); }

SCENE(lost_chain) { (void)(__bridge_retained void *)make_chain([Node new], false); }

Node *kept;

SCENE(kept_chain) { kept = make_chain([Node new], false); }

SCENE(many_pairs) {
    for (long i = 0; i < scene_size; i++) make_pair();
}

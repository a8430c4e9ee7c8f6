// Without ARC, so that nothing but a pointer says that an object is wanted.
#include "classes.h"

#include <atomic>
#include <csignal>
#include <dlfcn.h>
#include <list>
#include <map>
#include <sys/mman.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <vector>

@interface Shelf : NSObject {
  @public
    std::vector<id> _items;
    std::map<int, id> _index;
    std::list<int> _numbers;
}
@end

@implementation Shelf
@end

// No leaks

id global;
std::vector<id> global_vector;
std::map<int, id> global_map;
char *interior;
void **aligned;
static char key;

SCENE(globals) {
    global = [Owner new];
    interior = (char *)[Node new] + 8;
    for (int i = 0; i < 100; i++) global_vector.push_back([Node new]);
    for (int i = 0; i < 100; i++) global_map[i] = [Node new];

    size_t page = (size_t)getpagesize();
    aligned = (void **)aligned_alloc(page, 2 * page);
    aligned[page / sizeof(void *)] = [Node new];
    mprotect((void *)aligned, page, PROT_NONE);
}

SCENE(associations) {
    global = [Owner new];
    for (uintptr_t i = 0; i < 20; i++)
        objc_setAssociatedObject(global, (void *)i, [[Node new] autorelease], OBJC_ASSOCIATION_RETAIN);
    objc_setAssociatedObject([Owner class], &key, [[Node new] autorelease], OBJC_ASSOCIATION_RETAIN);
    objc_setAssociatedObject(@"constant", &key, [[Node new] autorelease], OBJC_ASSOCIATION_RETAIN);
}

SCENE(method_block) {
    Node *node = [[Node new] autorelease];
    class_addMethod([Owner class], sel_registerName("node"), imp_implementationWithBlock(^{ return node; }), "@@:");
}

__attribute__((noinline)) static void keep_everywhere_but_the_stack(void) {
    static pthread_key_t keys[40]; // glibc keeps the first 32 in one place, and the rest in another
    static __thread id in_this_image;
    thread_local std::vector<id> in_a_vector;
    for (pthread_key_t &each : keys)
        if (!each) pthread_key_create(&each, NULL);
    pthread_setspecific(keys[0], [Node new]);
    pthread_setspecific(keys[39], [Node new]);
    *(volatile id *)&in_this_image = [Node new];
    in_a_vector.push_back([Node new]);
    Node *pooled = [[Node new] autorelease];
    [[pooled retain] autorelease]; // one entry, with a count in its upper bits

    void *library = dlopen("../liblocal.so", RTLD_NOW);
    ((void (*)(void *, void *))dlsym(library, "keep"))([Node new], [Node new]);
}

static void *hold_and_wait(void *) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    @autoreleasepool {
        keep_everywhere_but_the_stack();
        Node *local = [Node new];
        wait_for_ever();
        [local release];
    }
    return NULL;
}

std::atomic<bool> never;

static void *hold_and_spin(void *) {
    Node *local = [Node new];
    sem_post(&thread_is_ready);
    while (!never) continue;
    [local release];
    return NULL;
}

SCENE(threads) {
    start_thread(hold_and_wait);
    usleep(20000); // until it waits
    start_thread(hold_and_spin);
    keep_everywhere_but_the_stack();
    Node *local = [Node new];
    atexit([] { usleep(20000); }); // time for a woken thread to say so
    void (*volatile leave)(int) = exit;
    leave(0);
    [local release];
}

static void *make_and_release(void *) {
    [[Node new] release];
    return NULL;
}

static void *churn(void *) {
    sem_post(&thread_is_ready);
    for (unsigned turn = 0; !never; turn++) {
        @autoreleasepool {
            Owner *owner = [[Owner new] autorelease];
            std::vector<id> nodes(20);
            for (id &node : nodes) node = [Node new];
            owner.friends = [NSArray arrayWithObjects:nodes.data() count:nodes.size()];
            owner.callback = ^{ (void)nodes.size(); };
            objc_setAssociatedObject(owner, &key, nodes[0], OBJC_ASSOCIATION_RETAIN);
            for (id node : nodes) [node release];
        }
        pthread_t thread;
        if (turn % 8 == 0 && pthread_create(&thread, NULL, make_and_release, NULL) == 0) pthread_detach(thread);
    }
    return NULL;
}

SCENE(busy_threads) {
    for (int i = 0; i < 3; i++) start_thread(churn);
    usleep(5000);
}

static void *outlive_main(void *) {
    sem_post(&thread_is_ready);
    usleep(20000);
    exit(0);
}

SCENE(main_ends_first) {
    global = [Owner new];
    start_thread(outlive_main);
    pthread_exit(NULL);
}

static void hold_and_exit(void) {
    Node *volatile local = [Node new];
    exit(local ? 0 : 2);
}

SCENE(coroutine) {
    Node *volatile on_the_first_stack = [Node new];
    static ucontext_t coroutine, back;
    getcontext(&coroutine);
    coroutine.uc_stack.ss_size = 1 << 18;
    coroutine.uc_stack.ss_sp = mmap(NULL, 1 << 18, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    makecontext(&coroutine, hold_and_exit, 0);
    swapcontext(&back, &coroutine);
    [on_the_first_stack release];
}

SCENE(exit_in_a_handler) {
    Node *volatile local = [Node new];
    signal(SIGINT, [](int) { hold_and_exit(); });
    raise(SIGINT);
    [local release];
}

static void synchronize() {
    @synchronized([NSObject class]) {
        puts("synchronized");
    }
}

SCENE(synchronized_at_exit) { atexit(synchronize); }

SCENE(exception) {
    @try {
        @throw [[Node new] autorelease];
    } @catch (...) {
        exit(0);
    }
}

SCENE(children) {
    if (fork() == 0) {
        [Node new];
        exit(0);
    }
    wait(NULL);
    if (getenv("LD_PRELOAD") || getenv("RUSSET_LEAK_RECORDS")) exit(3);
}

// Leaks

SCENE(forgotten) {
    Owner *owner = [Owner new]; // the owner is forgotten
    owner.pet = [[Pet new] autorelease];
    owner.pet.sitter = owner;
    objc_setAssociatedObject(owner, &key, [[Node new] autorelease], OBJC_ASSOCIATION_RETAIN);
    @synchronized(owner) {
        for (int i = 0; i < 10000; i++) [owner retain];
    }
}

SCENE(in_leaked_malloc) {
    id volatile *block = (id *)malloc(sizeof(id));
    *block = [Node new];
} // NOLINT(clang-analyzer-unix.Malloc): that is the point

SCENE(in_leaked_vector) {
    Shelf *shelf = [Shelf new];
    shelf->_items.push_back([Node new]);
    for (int i = 0; i < 5; i++) {
        shelf->_numbers.push_back(i);
        shelf->_index[i] = nil;
    }
}

SCENE(cycle_through_vector) {
    Shelf *shelf = [Shelf new];
    shelf->_items.push_back(shelf);
}

SCENE(large) { class_createInstance([Node class], 100000 - class_getInstanceSize([Node class])); }

__attribute__((noinline)) static void litter_the_stack(void) {
    id volatile litter[512];
    Node *node = [Node new];
    for (id volatile &word : litter) word = node;
}

static void *litter_and_wait(void *) {
    static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    static pthread_cond_t condition = PTHREAD_COND_INITIALIZER;
    litter_the_stack();
    sem_post(&thread_is_ready);
    pthread_mutex_lock(&mutex);
    while (!never) pthread_cond_wait(&condition, &mutex);
    return NULL;
}

SCENE(dead_frames) {
    start_thread(litter_and_wait);
    usleep(100000); // until it waits
    litter_the_stack();
    exit(0);
}

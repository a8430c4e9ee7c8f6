// For `russet heap`.
#include "classes.h"

#include <signal.h>
#include <sys/wait.h>

id kept[100];

static void keep(Class cls, int count) {
    for (int i = 0; i < 100; i++) kept[i] = i < count ? [cls new] : nil;
}

SCENE(rise_and_fall) {
    keep([Node class], 50);
    keep(Nil, 0);
    keep([Node class], 3);
    Owner *owner = kept[99] = [Owner new];
    long captured = scene_size;
    owner.callback = ^{ printf("%ld\n", captured); };
    owner.callback();
}

SCENE(ask) {
    keep([Node class], 7);
    raise(SIGUSR1);
    keep(Nil, 0);
}

SCENE(serve) {
    keep([Node class], 7);
    puts("ready");
    fflush(stdout);
    getchar();
}

SCENE(crash) {
    keep([Node class], 7);
    abort();
}

static int descend(volatile int depth) { return depth < 0 ? 0 : descend(depth + 1) + depth; }

SCENE(overflow) {
    keep([Node class], 7);
    descend(0);
}

// Each node frees the next.
SCENE(free_a_chain) {
    Node *head = nil;
    for (long i = 0; i < scene_size; i++) {
        Node *node = [Node new];
        node->_next = head;
        head = node;
    }
}

SCENE(skip_exit) { _exit(0); }

SCENE(fork) {
    if (fork() == 0) {
        keep([Pet class], 1);
        exit(0);
    }
    wait(NULL);
    exit(5);
}

static void *churn(void *unused) {
    for (int i = 0; i < 5000; i++) (void)[Node new];
    return unused;
}

SCENE(threads) {
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, churn, NULL);
    for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
}

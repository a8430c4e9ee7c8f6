// Starts while another thread's dlopen is held at the gate: its plug-in is in memory, but is not relocated.
#include "family.h"

#include <dlfcn.h>
#include <pthread.h>
#include <semaphore.h>

static sem_t arrived, opened;
static pthread_t opener;

void wait_at_gate(void) {
    sem_post(&arrived);
    sem_wait(&opened);
}

static void *open_plugin(void *path) { return dlopen(path, RTLD_NOW); }

static void before_all_constructors(int argc, char **argv) {
    sem_init(&arrived, 0, 0);
    sem_init(&opened, 0, 0);
    pthread_create(&opener, NULL, open_plugin, argv[argc - 1]);
    sem_wait(&arrived);
}

static void (*const early)(int, char **) __attribute__((section(".preinit_array"), used)) = before_all_constructors;

int main(void) {
    printf("started %s\n", objc_getClass("Base") ? "with Base" : "without Base");
    sem_post(&opened);
    pthread_join(opener, NULL);
    Base *object = [objc_getClass("Base") new];
    puts(object ? [object name] : "no plug-in");
    [object release];
}

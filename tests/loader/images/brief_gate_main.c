// The runtime starts while another thread's dlopen is at the gate, which opens by itself a moment later.
#include <dlfcn.h>
#include <pthread.h>
#include <semaphore.h>
#include <unistd.h>

static sem_t arrived;
static pthread_t opener;

void wait_at_gate(void) {
    sem_post(&arrived);
    usleep(200000);
}

static void *open_plugin(void *path) { return dlopen(path, RTLD_NOW); }

static void before_all_constructors(void) {
    sem_init(&arrived, 0, 0);
    pthread_create(&opener, NULL, open_plugin, "./plugin.so");
    sem_wait(&arrived);
}

static void (*const early)(void) __attribute__((section(".preinit_array"), used)) = before_all_constructors;

int main(void) { return pthread_join(opener, NULL); }

// A C program without the runtime. For each argument, a thread opens that plug-in, runs it, closes it and exits.
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

static void *use_plugin(void *path) {
    void *plugin = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
    if (!plugin) return dlerror();
    ((void (*)(void))dlsym(plugin, "plugin_run"))();
    dlclose(plugin);
    puts("closed");
    return NULL;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        pthread_t thread;
        void *error = NULL;
        if (pthread_create(&thread, NULL, use_plugin, argv[i]) || pthread_join(thread, &error) || error) return 1;
    }
    return 0;
}

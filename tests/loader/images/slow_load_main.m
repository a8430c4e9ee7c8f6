// While a class's +load is running, another thread opens a plug-in that has a subclass of it.
#include "family.h"

#include <dlfcn.h>
#include <pthread.h>

static void *open_plugin(void *path) { return dlopen(path, RTLD_NOW); }

@implementation Base
+ (void)load {
    pthread_t opener;
    void *plugin;
    pthread_create(&opener, NULL, open_plugin, "./plugin.so");
    pthread_join(opener, &plugin);
    puts(plugin ? "load Base" : "no plug-in");
}
- (const char *)name {
    return "base";
}
@end

int main(void) { puts("main"); }

// Loads libcurl when the first URL session needs it. See late_curl.h.
#include "remedies.h"

#include <dlfcn.h>
#include <pthread.h>

static void *library;

// The two builds of libcurl have one interface. The first uses GnuTLS, which Base has loaded already.
static void load(void) { library = dlopen("libcurl-gnutls.so.4", RTLD_NOW) ?: dlopen("libcurl.so.4", RTLD_NOW); }

void *remedy_curl_function(const char *name) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    void *function = library ? dlsym(library, name) : NULL;
    if (!function) russet_fatal("NSURLSession needs %s from libcurl; install libcurl-gnutls.so.4", name);
    return function;
}

// A library that is opened at run time, so that its thread-locals lie apart from the program's.
static __thread void *volatile in_thread_local;
static void *volatile in_global[2];

void keep(void *one, void *other) {
    in_thread_local = one;
    in_global[in_global[0] != 0] = other;
}

// What the benchmarks share. Each prints "name<TAB>value<TAB>unit" rows, and takes the names of workloads to run.
#pragma once

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define KEEP_VALUE(value) __asm__ volatile("" : : "r"(value) : "memory")
#define NOINLINE __attribute__((noinline))

enum { ROUNDS = 7 };

static inline void require(int holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "wrong result: %s\n", what);
    exit(1);
}

static inline double now_ns(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

// A workload performs about n operations and returns the exact number. Its best round counts.
// Rounds go on for a second at least. A shared machine has slow spells, and a quick runtime's seven rounds could all
// fall into one that a slow runtime's would outlast.
static inline void measure(const char *name, long (*workload)(long), long n) {
    double best = 1e300, until = now_ns() + 1e9;
    for (int round = 0; round < ROUNDS || now_ns() < until; round++) {
        double start = now_ns();
        long done = workload(n);
        double each = (now_ns() - start) / (double)done;
        if (each < best) best = each;
    }
    printf("%s\t%.2f\tns\n", name, best);
    fflush(stdout);
}

static inline int wanted(const char *name, int argc, char **argv) {
    for (int i = 1; i < argc; i++)
        if (strcmp(argv[i], name) == 0) return 1;
    return argc == 1;
}

#define RUN(workload, n)                                                                                               \
    if (wanted(#workload, argc, argv)) measure(#workload, workload, n)

static inline void *idle(void *unused) {
    pause();
    return unused;
}

// Real programs have threads, so nothing is measured on a single-thread shortcut.
static inline void start_bystander(void) {
    pthread_t bystander;
    pthread_create(&bystander, NULL, idle, NULL);
}

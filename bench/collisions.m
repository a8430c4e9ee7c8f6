// What a cached send costs when the selectors of a class were not registered together.
//
// Each layout is given to many classes, and every selector of each is timed on its own. The rows are for the median of
// all those, for the class whose average is the worst, and for the slowest single selector.
#include "objects.h"

#include <objc/message.h>

enum { CLASSES = 20, MOST_METHODS = 1000, SENDS = 500, TRIALS = 5 };

static long one(void) { return 1; }

static const char *fresh_name(void) {
    static char name[32];
    static long made;
    snprintf(name, sizeof name, "n%ld", made++);
    return name;
}

// How many other selectors are registered before a method's own.

// For comparison: every selector has its first slot, so any spread is the processor's own.
static long together(__attribute__((unused)) long method) { return 0; }

// As by a class's own image, and then by the library of a category.
static long two_runs(long method) { return method == MOST_METHODS / 2 ? random() % 20000 : 0; }

static long scattered(long method) { return method ? random() % 40 : 0; }

// Their addresses agree in all the low bits.
static long evenly_spaced(long method) { return method ? 1023 : 0; }

static double time_sends(id object, SEL selector) {
    long sum = 0;
    double start = now_ns();
    for (long i = 0; i < SENDS; i++) sum += ((long (*)(id, SEL))objc_msgSend)(object, selector);
    double each = (now_ns() - start) / SENDS;
    require(sum == SENDS, "every message arrived");
    return each;
}

static void time_class(long (*gap_before)(long), long methods, double *costs) {
    Class cls = objc_allocateClassPair([NSObject class], fresh_name(), 0);
    objc_registerClassPair(cls);
    SEL selectors[MOST_METHODS];
    for (long i = 0; i < methods; i++) {
        for (long gap = gap_before(i); gap > 0; gap--) sel_registerName(fresh_name());
        class_addMethod(cls, selectors[i] = sel_registerName(fresh_name()), (IMP)one, "q16@0:8");
    }
    id object = [[cls alloc] init];
    for (long i = 0; i < methods; i++) costs[i] = 1e300;
    // The first trial fills the cache, which moves its entries as it grows.
    for (int trial = 0; trial <= TRIALS; trial++) {
        for (long i = 0; i < methods; i++) {
            double cost = time_sends(object, selectors[i]);
            if (trial > 0 && cost < costs[i]) costs[i] = cost;
        }
    }
}

static int compare_costs(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) - (*(const double *)left < *(const double *)right);
}

static void report(const char *name, long (*gap_before)(long), long methods) {
    static double costs[CLASSES * MOST_METHODS];
    double worst_class = 0;
    for (double *own = costs; own < costs + CLASSES * methods; own += methods) {
        time_class(gap_before, methods, own);
        double average = 0;
        for (long i = 0; i < methods; i++) average += own[i] / (double)methods;
        if (average > worst_class) worst_class = average;
    }
    size_t count = (size_t)(CLASSES * methods);
    qsort(costs, count, sizeof *costs, compare_costs);
    printf("%s_median\t%.2f\tns\n", name, costs[count / 2]);
    printf("%s_worst_class\t%.2f\tns\n", name, worst_class);
    printf("%s_worst_send\t%.2f\tns\n", name, costs[count - 1]);
}

int main(int argc, char **argv) {
    start_bystander();
    if (wanted("two_runs", argc, argv)) report("two_runs", two_runs, MOST_METHODS);
    if (wanted("scattered", argc, argv)) report("scattered", scattered, 200);
    if (wanted("evenly_spaced", argc, argv)) report("evenly_spaced", evenly_spaced, 50);
    if (wanted("together", argc, argv)) report("together", together, MOST_METHODS);
    return 0;
}

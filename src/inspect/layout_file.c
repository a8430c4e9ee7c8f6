// For `russet layout`: writes the layout of the class RUSSET_LAYOUT_CLASS to the file RUSSET_LAYOUT.
//
// As soon as an image brings the class, the process writes it and ends, as a rule before main. A class that no image
// has gets one more chance at exit. The file is a series of fields that each end with NUL; tools/russet/layout/layout.c
// reads it.
#include "base/memory.h"
#include "base/report.h"
#include "class/class.h"
#include "loader/startup.h"

#include <errno.h>
#include <russet/layout.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct {
    char *path, *class_name;
    pid_t process;
} request;

static void put_text(FILE *file, const char *text) { fwrite(text, strlen(text) + 1, 1, file); }

static void put_number(FILE *file, uint64_t number) { fprintf(file, "%llu%c", (unsigned long long)number, 0); }

static void put_sizes(FILE *file, russet_sizes sizes) {
    put_number(file, sizes.declared);
    put_number(file, sizes.word_rounded);
    put_number(file, sizes.allocated);
}

static void put_layout(FILE *file, Class cls) {
    russet_layout *layout = russet_layout_copy(cls);
    if (!layout) fatal("out of memory for the layout of %s", class_name(cls));
    put_text(file, "sizes");
    put_sizes(file, layout->sizes);
    put_sizes(file, layout->better_sizes);
    put_number(file, layout->isa);
    for (size_t i = 0; i < layout->count; i++) {
        const russet_ivar_layout *ivar = layout->ivars[i];
        put_text(file, "ivar");
        put_text(file, ivar->name);
        put_text(file, ivar->type);
        put_text(file, class_name(ivar->owner));
        put_number(file, ivar->offset);
        put_number(file, ivar->size);
        put_number(file, ivar->ownership);
    }
    for (size_t i = 0; i < layout->better_count; i++) {
        put_text(file, "better");
        put_text(file, layout->better_order[i]->name);
    }
    for (const russet_isa_field *field = russet_isa_fields; field->name; field++) {
        put_text(file, "field");
        put_text(file, field->name);
        put_text(file, field->meaning);
        put_number(file, field->shift);
        put_number(file, field->width);
    }
    for (; cls; cls = class_super(cls)) {
        put_text(file, "chain");
        put_text(file, class_name(cls));
    }
    free(layout);
}

static void put_known_classes(FILE *file) {
    unsigned count;
    Class *classes = objc_copyClassList(&count);
    for (unsigned i = 0; i < count; i++) {
        put_text(file, "known");
        put_text(file, class_name(classes[i]));
    }
    free(classes);
}

static void answer(void) {
    if (getpid() != request.process) return;
    FILE *file = fopen(request.path, "we");
    if (!file) fatal("cannot write %s: %s", request.path, strerror(errno));
    put_text(file, "russet layout 1");
    Class cls = objc_lookUpClass(request.class_name);
    if (cls)
        put_layout(file, cls);
    else
        put_known_classes(file);
    put_text(file, "end");
    if (fclose(file) != 0) fatal("cannot write %s: %s", request.path, strerror(errno));
}

void layout_file_after_load(void) {
    const char *path = secure_getenv("RUSSET_LAYOUT"), *name = secure_getenv("RUSSET_LAYOUT_CLASS");
    if (path && name && !request.process) {
        request.path = memory_copy_string(path);
        request.class_name = memory_copy_string(name);
        request.process = getpid();
        unsetenv("RUSSET_LAYOUT"); // not for the programs that this one starts
        atexit(answer);
    }
    if (!request.process || request.process != getpid() || !objc_lookUpClass(request.class_name)) return;
    answer();
    fflush(NULL);
    _exit(0);
}

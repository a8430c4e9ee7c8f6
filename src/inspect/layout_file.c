// For `russet layout`: writes the layout of the class RUSSET_LAYOUT_CLASS to the file RUSSET_LAYOUT.
//
// As soon as an image brings the class, the process writes it and ends, as a rule before main. A class that no image
// has gets one more chance at exit. records.h has the file's format.
#include "base/memory.h"
#include "base/report.h"
#include "class/class.h"
#include "inspect/records.h"
#include "loader/startup.h"

#include <errno.h>
#include <fcntl.h>
#include <russet/layout.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct {
    char *path, *class_name;
    pid_t process;
} request;

static void put_text(struct records *records, const char *kind, const char *text) {
    records_add(records, kind, NULL, 0, text);
}

static void put_layout(struct records *records, Class cls) {
    russet_layout *layout = russet_layout_copy(cls);
    if (!layout) fatal("out of memory for the layout of %s", class_name(cls));
    russet_sizes now = layout->sizes, better = layout->better_sizes;
    size_t sizes[] = {now.declared,        now.word_rounded, now.allocated, better.declared,
                      better.word_rounded, better.allocated, layout->isa};
    records_add(records, "sizes", sizes, COUNT_OF(sizes), NULL);
    for (size_t i = 0; i < layout->count; i++) {
        const russet_ivar_layout *ivar = layout->ivars[i];
        put_text(records, "text", ivar->name);
        put_text(records, "text", ivar->type);
        records_add(records, "member", (size_t[]){ivar->offset, ivar->size, ivar->ownership}, 3,
                    class_name(ivar->owner));
    }
    for (size_t i = 0; i < layout->better_count; i++) put_text(records, "better", layout->better_order[i]->name);
    for (const russet_isa_field *field = russet_isa_fields; field->name; field++) {
        put_text(records, "text", field->name);
        records_add(records, "field", (size_t[]){field->shift, field->width}, 2, field->meaning);
    }
    for (; cls; cls = class_super(cls)) put_text(records, "lineage", class_name(cls));
    free(layout);
}

static void put_known_classes(struct records *records) {
    unsigned count;
    Class *classes = objc_copyClassList(&count);
    for (unsigned i = 0; i < count; i++) put_text(records, "known", class_name(classes[i]));
    free(classes);
}

static void answer(void) {
    if (getpid() != request.process) return;
    int file = open(request.path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0) fatal("cannot write %s: %s", request.path, strerror(errno));
    struct records records;
    records_begin(&records, file);
    Class cls = objc_lookUpClass(request.class_name);
    if (cls)
        put_layout(&records, cls);
    else
        put_known_classes(&records);
    put_text(&records, "end", NULL);
    records_close(&records);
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

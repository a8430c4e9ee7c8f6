// `russet trace`.
#include "build/inspection.h"
#include "common/command.h"
#include "common/misspelling.h"
#include "common/quoting.h"
#include "common/support.h"
#include "trace_view.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static void write_svg(const struct trace_view *view, FILE *file) {
    const char *source = scratch_path("chart.dot"), *drawing = scratch_path("chart.svg");
    FILE *dot = fopen(source, "we");
    if (dot) trace_write_dot(view, dot);
    if (!dot || fclose(dot) != 0) fail("cannot write %s: %s", source, strerror(errno));
    struct process graphviz = {0};
    WORDS_ADD(&graphviz.command, "dot", "-Tsvg", "-o", drawing, source);
    int status = process_run(&graphviz);
    if (status != 0) fail("Graphviz's dot %s", inspection_describe_end(status));
    fputs(file_read(drawing, NULL), file);
}

typedef void writer(const struct trace_view *view, FILE *file);

static writer *writer_for(const char *format) {
    if (!format || text_equals(format, "text")) return trace_write_text;
    if (text_equals(format, "json")) return trace_write_json;
    if (text_equals(format, "dot")) return trace_write_dot;
    if (!text_equals(format, "svg")) fail("--format takes text, json, svg or dot, not '%s'", format);
    if (!process_can_run("dot")) fail("--format svg needs Graphviz; install the package graphviz, or use --format dot");
    return write_svg;
}

static struct trace load(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) fail("%s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode)) fail("cannot read %s: it is not a trace file", path);
    if (status.st_size > TRACE_LARGEST_FILE) fail("cannot read %s: a trace file has at most 32 MiB", path);
    size_t size;
    const char *bytes = file_read(path, &size);
    struct trace trace;
    const char *fault = trace_read(&trace, bytes, size);
    if (fault) fail("cannot read %s: %s", path, fault);
    return trace;
}

// The list of classes is written at exit, so a program that crashed has none.
static void require_class(const struct trace *trace, const char *name) {
    struct words known = {0};
    for (const char *each = trace->texts + trace->header->class_names.offset;
         known.count < trace->header->class_names.count; each += strlen(each) + 1)
        WORDS_ADD(&known, each);
    if (known.count && !text_is_among(name, known.items)) misspelling_fail_for_class(name, &known);
}

static struct inspection open_saved(struct words arguments, const char *path) {
    const char *output = words_take_value(&arguments, "-o");
    if (arguments.count) fail("--read runs no program, so '%s' does not apply", arguments.items[0]);
    return (struct inspection){.records_path = path, .report_name = output && text_equals(output, "-") ? NULL : output};
}

static FILE *open_report(const struct inspection *saved) {
    if (file_would_overwrite(saved->report_name, saved->records_path))
        fail("-o %s would overwrite the trace", saved->report_name);
    FILE *file = fopen(saved->report_name, "we");
    if (!file) fail("cannot write %s: %s", saved->report_name, strerror(errno));
    return file;
}

static int trace(struct words arguments) {
    quoting_buffer_stderr();
    const char *class_name = words_take_value(&arguments, "--class"), *saved = words_take_value(&arguments, "--read");
    const char *format = words_take_value(&arguments, "--format");
    bool summary = words_take_flag(&arguments, "--summary");
    if (summary && format && !text_equals(format, "text"))
        fail("--summary is text, so --format %s does not apply", format);
    writer *write = summary ? trace_write_summary : writer_for(format);

    struct inspection inspection = saved ? open_saved(arguments, saved) : inspection_begin(arguments, "RUSSET_TRACE");
    int status = saved ? 0 : process_run(&inspection.program);
    struct stat records;
    if (!saved && stat(inspection.records_path, &records) == 0 && records.st_size == 0)
        fail("the program %s before a trace began", inspection_describe_end(status));

    struct trace_view view = trace_view_make(load(inspection.records_path), class_name);
    if (class_name && !view.trace.route_count) require_class(&view.trace, class_name);
    if (status != 0) WORDS_ADD(&view.notes, text_format("The program %s.", inspection_describe_end(status)));
    if (write == trace_write_json && view.trace.header->dropped_spans) {
        WORDS_ADD(&view.notes,
                  text_format("The timeline leaves out %s steps of repeated routes; --format text counts them.",
                              count_text(view.trace.header->dropped_spans)));
    }

    if (saved) {
        inspection.report = inspection.report_name ? open_report(&inspection) : stdout;
        if (!inspection.report_name) inspection.report_name = "standard output";
    }
    write(&view, inspection.report);
    inspection_end(&inspection);
    // Nobody reads a timeline for its notes.
    for (size_t i = 0; write == trace_write_json && inspection.report != stderr && i < view.notes.count; i++)
        note("%s", view.notes.items[i]);
    return status;
}

const struct command command_trace = {
    .name = "trace",
    .usage = "[OPTIONS] FILE... [-- ARGS]",
    .summary = "Show each step by which a program's objects are made and freed",
    .options =
        "  --class NAME       only the objects of this class\n"
        "  --format FORMAT    text (the default), json for Perfetto, or a flow chart as svg or dot\n"
        "  --summary          one table: objects by class, site and route, and why any missed the fast route\n"
        "  --read FILE        show what a program recorded with RUSSET_TRACE=FILE, and run nothing\n" INSPECTION_OPTIONS
            PROGRAM_OPTIONS,
    .run = trace,
};

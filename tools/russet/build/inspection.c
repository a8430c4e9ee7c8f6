#include "inspection.h"

#include "common/support.h"
#include "program.h"

#include <elf.h>
#include <errno.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

static bool read_at(FILE *file, uint64_t offset, void *into, size_t size) {
    return fseeko(file, (off_t)offset, SEEK_SET) == 0 && fread(into, size, 1, file) == 1;
}

// The start object leaves a note in every image that it is linked into. Every aligned place is tried, because mold puts
// notes with different padding into one segment.
static bool segment_has_note(FILE *file, const Elf64_Phdr *segment) {
    static const char ours[] = "Russet";
    struct {
        Elf64_Nhdr header;
        char name[sizeof ours];
    } note;
    for (uint64_t at = 0; at < segment->p_filesz && read_at(file, segment->p_offset + at, &note, sizeof note);
         at += 4) {
        if (note.header.n_namesz == sizeof ours && !memcmp(note.name, ours, sizeof ours)) return true;
    }
    return false;
}

static bool has_note(const char *path) {
    FILE *file = fopen(path, "re");
    if (!file) fail("cannot read %s: %s", path, strerror(errno));
    Elf64_Ehdr header;
    Elf64_Phdr segment;
    bool is_elf = read_at(file, 0, &header, sizeof header) && !memcmp(header.e_ident, ELFMAG, SELFMAG), found = false;
    for (size_t i = 0; is_elf && !found && i < header.e_phnum; i++) {
        if (!read_at(file, header.e_phoff + i * sizeof segment, &segment, sizeof segment)) break;
        found = segment.p_type == PT_NOTE && segment_has_note(file, &segment);
    }
    fclose(file);
    return found;
}

static bool needs_the_library(const char *path) {
    struct process ldd = {.errors_path = scratch_path("libraries")};
    WORDS_ADD(&ldd.command, "sh", "-c", "ldd \"$0\" >&2", path);
    file_write(ldd.errors_path, "", 0);
    return process_run(&ldd) == 0 && strstr(file_read(ldd.errors_path, NULL), "\tlibrusset.so.");
}

void inspection_require_russet(const char *path) {
    if (!has_note(path) && !needs_the_library(path))
        fail("%s is not linked with Russet; build it with `russet cc`, or name its source files", path);
}

void inspection_enlarge_stack(void) {
    enum { FACTOR = 16 };
    struct rlimit stack, address_space, data;
    if (getrlimit(RLIMIT_STACK, &stack) || getrlimit(RLIMIT_AS, &address_space) || getrlimit(RLIMIT_DATA, &data))
        return;
    // Each thread would reserve as much, and both limits count that.
    if (address_space.rlim_cur != RLIM_INFINITY || data.rlim_cur != RLIM_INFINITY) return;
    stack.rlim_cur = stack.rlim_cur < stack.rlim_max / FACTOR ? stack.rlim_cur * FACTOR : stack.rlim_max;
    setrlimit(RLIMIT_STACK, &stack);
}

static void refuse_to_overwrite(const char *report, const struct words *arguments) {
    for (size_t i = 0; i < arguments->count; i++) {
        if (file_would_overwrite(report, arguments->items[i])) fail("-o %s would overwrite one of the inputs", report);
    }
}

struct inspection inspection_begin(struct words arguments, const char *variable) {
    const char *output = words_take_value(&arguments, "-o");
    if (output && text_equals(output, "-")) fail("-o takes a file; standard output is left to the program");
    if (output) refuse_to_overwrite(output, &arguments);

    struct inspection inspection = {.program = program_prepare(arguments), .records_path = scratch_path("records")};
    inspection_require_russet(inspection.program.command.items[0]);
    inspection_enlarge_stack();
    file_write(inspection.records_path, "", 0);
    if (variable) WORDS_ADD(&inspection.program.environment, text_format("%s=%s", variable, inspection.records_path));

    inspection.report_name = output ? output : "standard error";
    inspection.report = output ? fopen(output, "we") : stderr;
    if (!inspection.report) fail("cannot write %s: %s", output, strerror(errno));
    return inspection;
}

void inspection_end(struct inspection *inspection) {
    if (fflush(inspection->report) != 0 || ferror(inspection->report))
        fail("cannot write %s: %s", inspection->report_name, strerror(errno));
}

const char *inspection_describe_end(int status) {
    if (WIFEXITED(status)) return text_format("exited with status %d", WEXITSTATUS(status));
    const char *name = sigabbrev_np(WTERMSIG(status));
    return name ? text_format("was killed by SIG%s", name) : text_format("was killed by signal %d", WTERMSIG(status));
}

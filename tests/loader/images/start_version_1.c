// The start object as version 1 of its note and record has it, which programs that are already built carry. It uses no
// header of the runtime, so that no change there can change it.
#define SECTIONS(X)                                                                                                    \
    X(classlist) X(nlclslist) X(catlist) X(nlcatlist) X(protolist) X(selrefs) X(classrefs) X(superrefs) X(protorefs)

#define DECLARE(name)                                                                                                  \
    __asm__(".pushsection objc_" #name ", \"aw\"\n.balign 8\n.popsection");                                            \
    __attribute__((visibility("hidden"))) extern char __start_objc_##name[], __stop_objc_##name[];
SECTIONS(DECLARE) // NOLINT(bugprone-reserved-identifier)

#define BOUNDS(name) __start_objc_##name, __stop_objc_##name,
__attribute__((used)) static struct {
    unsigned version;
    void *loaded, *bounds[18];
    const char *neighbour; // Whatever follows the record must not be taken for part of it.
} record __asm__("old_record") = {1, 0, {SECTIONS(BOUNDS)}, "not the runtime's"};

__asm__(".pushsection .note.russet, \"a\", %note\n"
        ".balign 4\n"
        ".long 7, 4, 1\n"
        ".ascii \"Russet\\0\\0\"\n"
        ".long old_record - .\n"
        ".popsection");

void russet_load_image(void *);
static void announce(void) { russet_load_image(&record); }
__attribute__((section(".init_array.00100"), used)) static void (*const constructor)(void) = announce;

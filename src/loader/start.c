// The start object, which is linked into every image and is no part of the library.
//
// For this ABI clang emits sections of metadata and nothing that announces them, since on a Mac the dynamic linker does
// that. Here the linker's __start_ and __stop_ symbols find them, and a constructor tells the runtime.
//
// Everything is local, so that linking this twice is harmless.
#include "abi/image.h"

// The symbols are hidden, so that they are this image's. Each section gets an empty piece here, since GNU ld mistakes
// the symbols of an absent one for those of a library that has it. They are weak, as some linkers drop an empty piece.
#define BOUNDARY __attribute__((weak, visibility("hidden")))
#define X(name)                                                                                                        \
    __asm__(".pushsection " #name ", \"aw\"\n.balign 8\n.popsection");                                                 \
    extern void *__start_##name[] BOUNDARY, *__stop_##name[] BOUNDARY;
IMAGE_SECTIONS(X) // NOLINT(bugprone-reserved-identifier)
#undef X

static struct image_record record __asm__("russet_image_record") __attribute__((used)) = {.version = IMAGE_VERSION,
                                                                                          .self = &record,
#define X(name) .name = {__start_##name, __stop_##name},
                                                                                          IMAGE_SECTIONS(X)
#undef X
};

// One image's +load may message a class of another whose constructor has not run yet. A note lets the runtime find
// that image's record from its program headers. It is assembly because C has no relative constant.
#define TEXT_OF(number) #number
#define TEXT(number) TEXT_OF(number)
// clang-format off
__asm__(".pushsection .note.russet, \"a\", %note\n"
        ".balign 4\n"
        ".long 2f - 1f, 8, " TEXT(IMAGE_NOTE_TYPE) "\n"
        "1: .asciz \"" IMAGE_NOTE_NAME "\"\n"
        "2: .balign 4\n"
        ".long russet_image_record - ., " TEXT(IMAGE_VERSION) "\n"
        ".popsection");
// clang-format on

static void announce(void) { russet_load_image(&record); }

// Priority 100 is after those of the C++ library and the sanitizers, and before any that a program may use.
static void (*const constructor)(void) __attribute__((section(".init_array.00100"), used)) = announce;

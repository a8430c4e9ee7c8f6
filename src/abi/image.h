// What the start object tells the runtime about its image.
//
// Built programs carry this record, so its layout is fixed: a later version may only add to the end.
#pragma once

#include <stdint.h>

#define IMAGE_NOTE_NAME "Russet"
#define IMAGE_NOTE_TYPE 1 // holds a 32-bit offset from there to the record and, since version 2, the record's version
#define IMAGE_VERSION 2

// clang-format off
#define IMAGE_SECTIONS(X) \
    X(objc_classlist)  /* Class */ \
    X(objc_nlclslist)  /* Class: those with +load */ \
    X(objc_catlist)    /* Category */ \
    X(objc_nlcatlist)  /* Category: those with +load */ \
    X(objc_protolist)  /* struct protocol * */ \
    X(objc_selrefs)    /* const char *, to become SEL */ \
    X(objc_classrefs)  /* Class */ \
    X(objc_superrefs)  /* Class */ \
    X(objc_protorefs)  /* struct protocol * */
// clang-format on

struct image_section {
    void **start, **stop;
};

struct image_record {
    uint32_t version;
    void *_Atomic loaded; // the runtime's own record of the image, once it is mapped
#define X(name) struct image_section name;
    IMAGE_SECTIONS(X)
#undef X
    struct image_record *self; // since version 2: marks the record, so that it can be found if the note is moved
};

// Maps every image that is not yet mapped, then runs this one's +load methods. Calling it twice is harmless.
__attribute__((visibility("default"))) void russet_load_image(struct image_record *record);

// The C side of send_x86_64.S.
#include "abi/messenger.h"

#include <cpuid.h>
#include <objc/objc-internal.h>

// How the miss path saves vector registers. A method may take ymm or zmm arguments, and the C library clears their
// upper halves freely. The sizes are those of fxsave's area and xsave's header, until the processor has been asked.
HIDDEN bool registers_have_xsave;
HIDDEN size_t registers_save_size = 512 + 64;

void messenger_start_up(void) {
    enum { FEATURES = 1, XSAVE_LAYOUT = 0xd, YMM_UPPER = 2, ZMM_UPPER = 6 };
    unsigned eax, ebx, ecx, edx;
    __cpuid(FEATURES, eax, ebx, ecx, edx);
    if (!(ecx & bit_OSXSAVE)) return;
    for (unsigned part = YMM_UPPER; part <= ZMM_UPPER; part += ZMM_UPPER - YMM_UPPER) {
        unsigned size, offset;
        __cpuid_count(XSAVE_LAYOUT, part, size, offset, ecx, edx);
        if (offset + size > registers_save_size) registers_save_size = offset + size;
    }
    registers_have_xsave = true;
}

static IMP for_stret(IMP imp) { return imp == _objc_msgForward ? _objc_msgForward_stret : imp; }

IMP class_getMethodImplementation_stret(Class cls, SEL name) {
    return for_stret(class_getMethodImplementation(cls, name));
}

IMP object_getMethodImplementation_stret(id object, SEL name) {
    return for_stret(object_getMethodImplementation(object, name));
}

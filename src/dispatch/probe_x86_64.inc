// Assembler macros that the messenger shares with its copy in each image (near/send_x86_64.S).
// The class is in r10, and r11 is free. A miss jumps to send_uncached, or its _stret twin.

#include "abi/offsets.h"

.macro FUNCTION name, alignment=4
    .text
    .p2align \alignment
    .globl \name
    .type \name, @function
\name:
    .cfi_startproc
.endm

.macro INTERNAL name
    .hidden \name
    FUNCTION \name
.endm

.macro END name
    .cfi_endproc
    .size \name, . - \name
.endm

// Jumps to the IMP in r11, or to what stands for it when a structure is returned.
.macro JUMP_STRET
    cmp     _objc_msgForward@GOTPCREL(%rip), %r11
    je      .Lforward_stret
    jmp     *%r11
.endm

// Jumps to the method in the slot at r11.
.macro HIT stret
.if \stret
    mov     SLOT_IMP(%r11), %r11
    cmp     .Luncached_address(%rip), %r11
    je      send_uncached_stret
    JUMP_STRET
.else
    jmp     *SLOT_IMP(%r11)
.endif
.endm

// Turns the offset in r11 into a slot, and jumps to its method if it has the selector. The mask is read before the
// table, which on x86-64 is order enough.
.macro TRY_SLOT selector, stret, otherwise
    and     CLASS_CACHE_MASK(%r10), %r11d
    add     CLASS_CACHE(%r10), %r11
    cmp     SLOT_SELECTOR(%r11), \selector
    jne     \otherwise
    HIT     \stret
.endm

// If the cache grows meanwhile, the offset of a stride is nonsense, which the mask makes harmless.
.macro PROBE selector, selector32, stret
    mov     \selector32, %r11d
    TRY_SLOT \selector, \stret, .Lhashed\@
.Lhashed\@:
    movabs  $PROBE_MULTIPLIER, %r11
    imul    \selector, %r11
    shr     $PROBE_SHIFT, %r11
    TRY_SLOT \selector, \stret, .Lstride\@
.Lstride\@:
    cmpq    $0, SLOT_SELECTOR(%r11)
.if \stret
    je      send_uncached_stret
.else
    je      send_uncached
.endif
    sub     CLASS_CACHE(%r10), %r11
    add     $PROBE_STRIDE, %r11d
    TRY_SLOT \selector, \stret, .Lstride\@
.endm

.macro RETURN_ZERO
    xor     %eax, %eax
    xor     %edx, %edx
    xorps   %xmm0, %xmm0
    xorps   %xmm1, %xmm1
    ret
.endm

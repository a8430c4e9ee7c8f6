// The messenger for aarch64: find the receiver's class, probe its cache (class/cache.h), and jump to the method with
// every argument where the caller left it. x16 holds the class throughout. The address for a structure's return has a
// register of its own, x8, so there are no _stret forms.

#include "abi/offsets.h"

.macro FUNCTION name
    .text
    .p2align 5
    .globl \name
    .type \name, %function
\name:
    .cfi_startproc
.endm

.macro END name
    .cfi_endproc
    .size \name, . - \name
.endm

// Jumps to the method of the slot that an offset names, if that has the selector. Otherwise x9 has what it holds.
//
// The mask is acquired, so that the table read next is no older. The IMP is acquired, so that the method sees what
// +initialize did. An IMP older than its selector is send_uncached, which is harmless.
.macro TRY_SLOT offset, otherwise
    add     x9, x16, #CLASS_CACHE_MASK
    ldar    w9, [x9]
    ldr     x10, [x16, #CLASS_CACHE]
    and     x9, x9, \offset
    add     x10, x10, x9
    ldr     x9, [x10, #SLOT_SELECTOR]
    cmp     x9, x1
    b.ne    \otherwise
    add     x10, x10, #SLOT_IMP
    ldar    x17, [x10]
    br      x17
.endm

.macro PROBE
    TRY_SLOT x1, .Lhashed\@
.Lhashed\@:
    ldr     x17, =PROBE_MULTIPLIER
    mul     x17, x17, x1
    lsr     x17, x17, #PROBE_SHIFT
.Lslot\@:
    TRY_SLOT x17, .Lstride\@
.Lstride\@:
    cbz     x9, send_uncached
    ldr     x9, =PROBE_STRIDE
    add     x17, x17, x9
    b       .Lslot\@
.endm

.macro TAGGED_CLASS table, mask
    adrp    x10, \table
    add     x10, x10, :lo12:\table
    and     x9, x0, #\mask
    ldr     x16, [x10, x9, lsl #3]
.endm

FUNCTION objc_msgSend
    cbz     x0, .Lnil
    tst     x0, #TAGGED_MASK
    b.ne    .Ltagged
    ldr     x16, [x0]
    and     x16, x16, #ISA_CLASS_MASK
.Lhave_class:
    PROBE
.Ltagged:
    TAGGED_CLASS tagged_basic_classes, TAGGED_BASIC_MASK
    cbnz    x16, .Lhave_class
    TAGGED_CLASS tagged_extended_classes, TAGGED_EXTENDED_MASK
    cbnz    x16, .Lhave_class
    b       forward_report_unknown_tag
.Lnil:
    mov     x1, #0
    .irp number, 0, 1, 2, 3
    movi    d\number, #0
    .endr
    ret
END objc_msgSend

// The first argument is a struct objc_super. The compiler's form, "2", names the class to start above.
FUNCTION objc_msgSendSuper2
    ldr     x16, [x0, #SUPER_CLASS]
    ldr     x0, [x0, #SUPER_RECEIVER]
    ldr     x16, [x16, #CLASS_SUPERCLASS]
    PROBE
END objc_msgSendSuper2

FUNCTION objc_msgSendSuper
    ldr     x16, [x0, #SUPER_CLASS]
    ldr     x0, [x0, #SUPER_RECEIVER]
    PROBE
END objc_msgSendSuper

FUNCTION method_invoke
    ldr     x17, [x1, #METHOD_IMP]
    ldr     x1, [x1, #METHOD_NAME]
    br      x17
END method_invoke

#define ARGUMENTS_SIZE 208

.macro ARGUMENTS pair, single
    \pair   x0, x1, [sp, #0]
    \pair   x2, x3, [sp, #16]
    \pair   x4, x5, [sp, #32]
    \pair   x6, x7, [sp, #48]
    \single x8, [sp, #64]
    \pair   q0, q1, [sp, #80]
    \pair   q2, q3, [sp, #112]
    \pair   q4, q5, [sp, #144]
    \pair   q6, q7, [sp, #176]
.endm

// Calls function(receiver, selector, class), and leaves its result in x17 (a second word in x16), and every argument
// register as it was. The frame has unwind data, because +initialize or a resolver may throw.
.macro CALL_KEEPING_ARGUMENTS function
    stp     x29, x30, [sp, #-16]! // at the top of the frame, where method_trace.c expects it
    .cfi_def_cfa_offset 16
    .cfi_offset x29, -16
    .cfi_offset x30, -8
    mov     x29, sp
    .cfi_def_cfa_register x29
    sub     sp, sp, #ARGUMENTS_SIZE
    ARGUMENTS stp, str
    mov     x2, x16
    bl      \function
    mov     x17, x0
    mov     x16, x1
    ARGUMENTS ldp, ldr
    mov     sp, x29
    ldp     x29, x30, [sp], #16
    .cfi_def_cfa sp, 0
    .cfi_restore x29
    .cfi_restore x30
.endm

    .hidden send_uncached
FUNCTION send_uncached
    CALL_KEEPING_ARGUMENTS lookup_for_send
    br      x17
END send_uncached

// The IMP of a method that does not exist.
FUNCTION _objc_msgForward
    adrp    x17, forward_handler
    add     x17, x17, :lo12:forward_handler
    ldar    x17, [x17]
    cbz     x17, .Lfind_target
    br      x17
.Lfind_target:
    CALL_KEEPING_ARGUMENTS forward_find_target
    mov     x0, x16
    br      x17
END _objc_msgForward

    .section .note.GNU-stack, "", %progbits

// The messenger for x86-64: find the receiver's class, probe its cache (class/cache.h), and jump to the method with
// every argument where the caller left it. Only r10 and r11 are free for that; r10 holds the class throughout.
//
// A method that returns a structure takes its address first, which moves the receiver and the selector along by one
// register. Hence the _stret twin of each entry point.

#include "dispatch/probe_x86_64.inc"

// A whole send. What follows the macro is the answer for a nil receiver.
.macro SEND receiver, receiver32, receiver8, selector, selector32, stret
    test    \receiver, \receiver
    jz      .Lnil\@
    test    $TAGGED_MASK, \receiver8
    jnz     .Ltagged\@
    movabs  $ISA_CLASS_MASK, %r10
    and     (\receiver), %r10
.Lhave_class\@:
    PROBE   \selector, \selector32, \stret
.Ltagged\@:
    mov     \receiver32, %r10d
    and     $TAGGED_BASIC_MASK, %r10d
    lea     tagged_basic_classes(%rip), %r11
    mov     (%r11, %r10, 8), %r10
    test    %r10, %r10
    jnz     .Lhave_class\@
    mov     \receiver32, %r10d
    and     $TAGGED_EXTENDED_MASK, %r10d
    lea     tagged_extended_classes(%rip), %r11
    mov     (%r11, %r10, 8), %r10
    test    %r10, %r10
    jnz     .Lhave_class\@
    mov     \selector, %r11
    mov     \receiver, %rdi
    mov     %r11, %rsi
    jmp     forward_report_unknown_tag
.Lnil\@:
.endm

FUNCTION objc_msgSend, 6
    SEND    %rdi, %edi, %dil, %rsi, %esi, 0
    RETURN_ZERO
END objc_msgSend

// Where an image's own copy of the messenger leaves what it cannot do.
    .globl russet_send, russet_send_uncached
    .set russet_send, objc_msgSend
    .set russet_send_uncached, send_uncached

FUNCTION objc_msgSend_fpret
    SEND    %rdi, %edi, %dil, %rsi, %esi, 0
    fldz
    RETURN_ZERO
END objc_msgSend_fpret

FUNCTION objc_msgSend_fp2ret
    SEND    %rdi, %edi, %dil, %rsi, %esi, 0
    fldz
    fldz
    RETURN_ZERO
END objc_msgSend_fp2ret

FUNCTION objc_msgSend_stret
    SEND    %rsi, %esi, %sil, %rdx, %edx, 1
    mov     %rdi, %rax
    ret
END objc_msgSend_stret

// The first argument is a struct objc_super. The compiler's form, "2", names the class to start above.
.macro SEND_SUPER name, above, super, selector, selector32, stret
FUNCTION \name, 5
    mov     SUPER_CLASS(\super), %r10
    mov     SUPER_RECEIVER(\super), \super
.if \above
    mov     CLASS_SUPERCLASS(%r10), %r10
.endif
    PROBE   \selector, \selector32, \stret
END \name
.endm

SEND_SUPER objc_msgSendSuper2, 1, %rdi, %rsi, %esi, 0
SEND_SUPER objc_msgSendSuper, 0, %rdi, %rsi, %esi, 0
SEND_SUPER objc_msgSendSuper2_stret, 1, %rsi, %rdx, %edx, 1
SEND_SUPER objc_msgSendSuper_stret, 0, %rsi, %rdx, %edx, 1

FUNCTION method_invoke
    mov     METHOD_IMP(%rsi), %r11
    mov     METHOD_NAME(%rsi), %rsi
    jmp     *%r11
END method_invoke

FUNCTION method_invoke_stret
    mov     METHOD_IMP(%rdx), %r11
    mov     METHOD_NAME(%rdx), %rdx
    JUMP_STRET
END method_invoke_stret

// Calling C in the middle of a send. The frame has unwind data, because +initialize or a resolver may throw.

#define XSAVE_VECTORS 0x46 // xmm, and the upper parts of ymm and zmm 0 to 15
#define XSAVE_X87_CONTROL 0
#define XSAVE_MXCSR 24
#define XSAVE_HEADER 512

.macro VECTORS with_xsave, without
    mov     $XSAVE_VECTORS, %eax
    xor     %edx, %edx
    cmpb    $0, registers_have_xsave(%rip)
    je      .Lwithout\@
    \with_xsave (%rsp)
    jmp     .Ldone\@
.Lwithout\@:
    \without (%rsp)
.Ldone\@:
.endm

// Calls function(receiver, selector, class), and leaves its result in r11 (a second word in r10), and every argument
// register as it was.
.macro CALL_KEEPING_ARGUMENTS function, stret
    push    %rbp
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset %rbp, 0
    mov     %rsp, %rbp
    .cfi_def_cfa_register %rbp
    .irp register, rax, rdi, rsi, rdx, rcx, r8, r9 // al counts the vector arguments of a variadic call
    push    %\register
    .endr
.if \stret
    mov     %rsi, %rdi
    mov     %rdx, %rsi
.endif
    sub     registers_save_size(%rip), %rsp
    and     $-64, %rsp
    .irp word, 0, 1, 2, 3, 4, 5, 6, 7 // xsave leaves most of its header alone, and xrstor wants zeroes there
    movq    $0, XSAVE_HEADER + 8 * \word(%rsp)
    .endr
    VECTORS xsave, fxsave

    mov     %r10, %rdx
    call    \function
    mov     %rax, %r11
    mov     %rdx, %r10

    // The rounding mode and the exception flags are no arguments: what +initialize or a resolver did to them stays.
    fnstcw  XSAVE_X87_CONTROL(%rsp)
    stmxcsr XSAVE_MXCSR(%rsp)
    VECTORS xrstor, fxrstor
    lea     -7 * 8(%rbp), %rsp
    .irp register, r9, r8, rcx, rdx, rsi, rdi, rax
    pop     %\register
    .endr
    pop     %rbp
    .cfi_def_cfa %rsp, 8
    .cfi_restore %rbp
.endm

INTERNAL send_uncached
    CALL_KEEPING_ARGUMENTS lookup_for_send, 0
    jmp     *%r11
END send_uncached

INTERNAL send_uncached_stret
    CALL_KEEPING_ARGUMENTS lookup_for_send, 1
    JUMP_STRET
END send_uncached_stret

// Forwarding. These are the IMPs of a method that does not exist.

FUNCTION _objc_msgForward
    mov     forward_handler(%rip), %r11
    test    %r11, %r11
    jz      .Lfind_target
    jmp     *%r11
.Lfind_target:
    CALL_KEEPING_ARGUMENTS forward_find_target, 0
    mov     %r10, %rdi
    jmp     *%r11
END _objc_msgForward

FUNCTION _objc_msgForward_stret
.Lforward_stret:
    mov     forward_stret_handler(%rip), %r11
    test    %r11, %r11
    jz      .Lfind_target_stret
    jmp     *%r11
.Lfind_target_stret:
    CALL_KEEPING_ARGUMENTS forward_find_target, 1
    mov     %r10, %rsi
    cmp     objc_msgSend@GOTPCREL(%rip), %r11
    cmove   objc_msgSend_stret@GOTPCREL(%rip), %r11
    jmp     *%r11
END _objc_msgForward_stret

    .section .data.rel.ro, "aw"
    .p2align 3
.Luncached_address:
    .quad   send_uncached

    .section .note.GNU-stack, "", @progbits

// The trampolines of imp_implementationWithBlock. They only jump, so an unwinder never meets them.
#include "language/trampoline_table.h"

.macro enter_block receiver, selector
    mov \receiver, \selector
    mov .Ltable - TRAMPOLINE_DISTANCE + 8 * .Lindex(%rip), \receiver
    jmp *BLOCK_INVOKE(\receiver)
    .balign TRAMPOLINE_STRET_ENTRY, 0xcc
.endm

    .section .rodata
    .balign TRAMPOLINE_SIZE
    .globl trampoline_table
    .hidden trampoline_table
    .type trampoline_table, @object
trampoline_table:
.Ltable:
    .set .Lindex, 0
    .rept TRAMPOLINE_COUNT
    enter_block %rdi, %rsi
    enter_block %rsi, %rdx // the address of the result comes first
    .set .Lindex, .Lindex + 1
    .endr
    .org .Ltable + TRAMPOLINE_TABLE_SIZE // refuses to assemble if the table is longer
    .size trampoline_table, . - trampoline_table

    .section .note.GNU-stack, "", @progbits

// The trampolines of imp_implementationWithBlock. They only jump, so an unwinder never meets them.
#include "language/trampoline_table.h"

.macro enter_block
    mov x1, x0
    ldr x0, .Ltable - TRAMPOLINE_DISTANCE + 8 * .Lindex
    ldr x16, [x0, #BLOCK_INVOKE]
    br x16
.endm

    .section .rodata
    .balign TRAMPOLINE_SIZE
    .globl trampoline_table
    .hidden trampoline_table
    .type trampoline_table, %object
trampoline_table:
.Ltable:
    .set .Lindex, 0
    .rept TRAMPOLINE_COUNT
    enter_block
    enter_block // the address of a result travels in x8, so both ways in are the same
    .set .Lindex, .Lindex + 1
    .endr
    .org .Ltable + TRAMPOLINE_TABLE_SIZE // refuses to assemble if the table is longer
    .size trampoline_table, . - trampoline_table

    .section .note.GNU-stack, "", %progbits

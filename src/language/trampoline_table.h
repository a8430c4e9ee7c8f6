// The numbers that trampoline_table_*.S shares with C.
//
// The table is never run where it was linked. Each copy of it has an array of blocks a fixed distance below, and
// trampoline i calls block i, with the block in the receiver's place and the receiver in the selector's.
#pragma once

#define TRAMPOLINE_COUNT 1024
#define TRAMPOLINE_SIZE 32
#define TRAMPOLINE_STRET_ENTRY 16 // the second way in, for a block that returns a structure in memory
#define TRAMPOLINE_TABLE_SIZE 0x8000

// A multiple of every page size, with room for the array wherever in a page of 64 KiB the table starts.
#define TRAMPOLINE_DISTANCE 0x20000

#define BLOCK_INVOKE 16

// The numbers that assembly shares with C. The C definitions assert them.
#pragma once

#define ISA_CLASS_MASK 0x0000fffffffffff8
#define TAGGED_MASK 7
#define TAGGED_BASIC_MASK 0xf
#define TAGGED_EXTENDED_MASK 0xfff

#define CLASS_SUPERCLASS 8
#define CLASS_CACHE 16
#define CLASS_CACHE_MASK 24

#define SLOT_SELECTOR 0
#define SLOT_IMP 8
#define SLOT_SIZE 16

// The later probes of a method cache; see class/cache.h.
#define PROBE_MULTIPLIER 0x9e3779b97f4a7c15
#define PROBE_SHIFT 32
#define PROBE_STRIDE (0x3779b1 * SLOT_SIZE)

#define SUPER_RECEIVER 0
#define SUPER_CLASS 8

#define METHOD_NAME 0
#define METHOD_IMP 16

// A program that was linked with the static runtime of release 1.0 has a scanner of its own, which looks for this.
#include "blocks.h"
#include "ending.h"

EXPORT const struct {
    __typeof__(ending_attach) *attach;
    __typeof__(blocks_freeze) *freeze;
    __typeof__(blocks_thaw) *thaw;
    __typeof__(blocks_visit) *visit_blocks;
} russet_leaks_preload_1 = {ending_attach, blocks_freeze, blocks_thaw, blocks_visit};

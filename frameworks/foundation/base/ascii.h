// Most strings are ASCII, where a byte is a character in every encoding that Base stores.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool ascii_only(const uint8_t *bytes, size_t length) {
    uint8_t all = 0;
    for (size_t i = 0; i < length; i++) all |= bytes[i];
    return all < 0x80;
}

// What the fuzz targets share.
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : (fprintf(stderr, "%s is false\n", #condition), abort()))

// The input as a string, in a block with no byte to spare, so that ASan sees a read past its end.
static inline char *input_string(const uint8_t *data, size_t size) { return strndup((const char *)data, size); }

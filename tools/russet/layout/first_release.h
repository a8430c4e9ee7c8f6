// A program that was linked statically with release 1.0 writes its layout as fields that each end with NUL.
#pragma once

#include <stddef.h>

// If the bytes are such a file, and a NUL follows them, this replaces them with the same facts as records.
void first_release_upgrade(char **bytes, size_t *size);

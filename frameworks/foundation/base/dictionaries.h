#pragma once

#include "remedies.h"

/// The quickest way to an immutable dictionary, which the caller owns.
__attribute__((visibility("hidden"))) NSDictionary *dictionary_create(const id objects[], const id keys[],
                                                                      NSUInteger count);

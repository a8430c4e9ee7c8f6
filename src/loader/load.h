// +load: classes first, each after its superclass, then categories, each after its class.
#pragma once

#include "abi/image.h"

// Runs the +load methods of a mapped image. Called from within a +load, it only queues them for the outer call.
void load_run_image(const struct image_record *record);

// A call upward, defined in inspect/layout_file.c: an image has been loaded, and may have the class to be drawn.
void layout_file_after_load(void);

// +load: classes first, each after its superclass, then categories, each after its class.
#pragma once

#include "class/image.h"

// Runs the +load methods of a mapped image. Called from within a +load, it only queues them for the outer call.
void load_run_image(struct image *image);

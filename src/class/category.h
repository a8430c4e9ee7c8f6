// Categories. One whose class is not realized yet waits, so that it costs the class nothing.
#pragma once

#include "class/class.h"

void category_add_locked(Category category);

// For a class that is being realized.
void category_attach_waiting_locked(Class cls);

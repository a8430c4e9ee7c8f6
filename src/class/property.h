// The declared properties of classes. They are only metadata: the accessors are ordinary methods.
#pragma once

#include "class/class.h"

void property_attach_list_locked(Class cls, const struct entry_list *list);

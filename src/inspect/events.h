// Naming what an event is about.
#pragma once

#include <russet/trace.h>

// Also for Nil, and for an object that stands in for a class.
const char *events_class_name(const russet_event *event);

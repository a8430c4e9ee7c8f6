// The system's header has a field named __used, which <darwin/attributes.h> makes a macro.
#pragma push_macro("__used")
#undef __used
#include_next <spawn.h>
#pragma pop_macro("__used")

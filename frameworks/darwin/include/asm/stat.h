// The system's header has a field named __unused, which <darwin/attributes.h> makes a macro.
#pragma push_macro("__unused")
#undef __unused
#include_next <asm/stat.h>
#pragma pop_macro("__unused")

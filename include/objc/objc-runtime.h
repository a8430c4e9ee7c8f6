// An older name for runtime.h and message.h together.
#include <objc/message.h>
#include <objc/runtime.h>

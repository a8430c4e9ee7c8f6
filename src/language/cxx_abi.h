// The part of the Itanium C++ ABI that exceptions use, declared for C. libstdc++ and libc++abi both provide it, and the
// dynamic linker binds the whole process to whichever it finds first; see loader/linker.h.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <unwind.h>

#pragma GCC visibility push(default)

void *__cxa_allocate_exception(size_t size);
void __cxa_throw(void *exception, const void *type, void (*destroy)(void *exception)); // does not return
_Noreturn void __cxa_rethrow(void);
void *__cxa_begin_catch(void *record);
void __cxa_end_catch(void);
const void *__cxa_current_exception_type(void);

_Unwind_Reason_Code __gxx_personality_v0(int version, _Unwind_Action actions, uint64_t exception_class,
                                         struct _Unwind_Exception *record, struct _Unwind_Context *context);

// Each thread has one. Only its start is declared here.
struct cxx_globals {
    void *caught_exceptions; // the innermost of those whose handlers are running
};

struct cxx_globals *__cxa_get_globals(void);

typedef void (*cxx_terminate_handler)(void);

_Noreturn void cxx_terminate(void) __asm__("_ZSt9terminatev");
cxx_terminate_handler cxx_set_terminate(cxx_terminate_handler handler) __asm__("_ZSt13set_terminatePFvvE");

// typeid(std::type_info)
extern const char cxx_type_of_type_info[] __asm__("_ZTISt9type_info");

#pragma GCC visibility pop

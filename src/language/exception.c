// An Objective-C exception is a C++ exception whose std::type_info is ours. The C++ library throws it and reads each
// frame's tables, and asks the type of each handler whether it matches. So the two languages' handlers and cleanups
// mix freely, and all that is left here is that question.
#include "language/exception.h"

#include "base/report.h"
#include "class/class.h"
#include "language/cxx_abi.h"
#include "language/foreign.h"

#include <execinfo.h>
#include <objc/objc-exception.h>
#include <objc/objc-internal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

// Each exception carries its own type, so the type alone leads to the object.
struct exception {
    struct objc_typeinfo type;
    id object;
    // "Person *", for the terminate handler to print. libstdc++ compares types by name, and this is no mangled one.
    char type_name[];
};

static id leave_unchanged(id object) { return object; }
static void ignore(id object) { (void)object; }

static int is_kind_of(Class wanted, id object) { return class_inherits_from(object_getClass(object), wanted); }

static _Atomic(objc_exception_preprocessor) preprocessor = leave_unchanged;
static _Atomic(objc_exception_matcher) matcher = is_kind_of;
static _Atomic(objc_uncaught_exception_handler) uncaught_handler = ignore;
static cxx_terminate_handler earlier_terminate_handler;

// NULL restores the default.
objc_exception_preprocessor objc_setExceptionPreprocessor(objc_exception_preprocessor function) {
    return atomic_exchange(&preprocessor, function ? function : leave_unchanged);
}

objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher function) {
    return atomic_exchange(&matcher, function ? function : is_kind_of);
}

objc_uncaught_exception_handler objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler function) {
    return atomic_exchange(&uncaught_handler, function ? function : ignore);
}

// An object's virtual table pointer skips the two words that lead the table.
#define TYPE_VTABLE (objc_ehtype_vtable + 2)

// NULL for the type of a C++ exception.
static const struct exception *exception_of(const struct objc_typeinfo *thrown) {
    return thrown && thrown->vtable == TYPE_VTABLE ? (const struct exception *)thrown : NULL;
}

static bool handler_takes(const struct objc_typeinfo *handler, id object) {
    if (handler == &OBJC_EHTYPE_id) return true;
    return handler->cls && matcher(handler->cls, object); // a weak-linked class may be missing
}

// What is stored through `caught` is what objc_begin_catch, or a C++ catch, hands to the handler.
static bool type_can_catch(const struct objc_typeinfo *handler, const struct objc_typeinfo *thrown, void **caught) {
    const struct exception *exception = exception_of(thrown);
    if (!exception) return false;
    bool taken = handler_takes(handler, exception->object);
    if (slowpath(options.print_exceptions))
        report("EXCEPTIONS: the handler for %s %s", handler->name, taken ? "takes it" : "lets it pass");
    if (taken) *caught = exception->object;
    return taken;
}

static bool type_says_no(void) { return false; }

// The two libraries' tables agree on the one function that matters.
// clang-format off
const void *objc_ehtype_vtable[] = {
    NULL,                  // the offset to the whole object
    cxx_type_of_type_info, // its dynamic type, which a C++ handler's type looks at and finds unrelated
    //                        libstdc++            libc++abi
    type_says_no,          // ~type_info           ~type_info
    type_says_no,          // deleting ~type_info  deleting ~type_info
    type_says_no,          // __is_pointer_p       unused
    type_says_no,          // __is_function_p      unused
    type_can_catch,        // __do_catch           can_catch
    type_says_no,          // __do_upcast
};
// clang-format on

struct objc_typeinfo OBJC_EHTYPE_id = {TYPE_VTABLE, "id", Nil};

_Unwind_Reason_Code __objc_personality_v0(int version, _Unwind_Action actions, uint64_t exceptionClass,
                                          struct _Unwind_Exception *exception, struct _Unwind_Context *context) {
    return __gxx_personality_v0(version, actions, exceptionClass, exception, context);
}

static void destroy(void *record) {
    const struct exception *exception = record;
    if (slowpath(options.print_exceptions))
        report("EXCEPTIONS: %p is over, and lets go of %p, a %s", record, (void *)exception->object,
               object_getClassName(exception->object));
    objc_release(exception->object);
}

static NOINLINE void print_throw(const struct exception *exception) {
    report("EXCEPTIONS: %p is thrown, carrying %p, a %s", (const void *)exception, (void *)exception->object,
           object_getClassName(exception->object));
    if (!options.print_exception_throw) return;
    void *frames[128];
    backtrace_symbols_fd(frames, backtrace(frames, COUNT_OF(frames)), STDERR_FILENO);
}

static struct exception *make_exception(id object) {
    object = preprocessor(object);
    objc_retain(object); // a pool may be popped on the way to the handler

    const char *name = object_getClassName(object);
    size_t length = strlen(name);
    struct exception *exception = __cxa_allocate_exception(sizeof *exception + length + sizeof " *");
    exception->type = (struct objc_typeinfo){TYPE_VTABLE, exception->type_name, object_getClass(object)};
    exception->object = object;
    memcpy(mempcpy(exception->type_name, name, length), " *", sizeof " *");

    if (slowpath(options.print_exceptions || options.print_exception_throw)) print_throw(exception);
    return exception;
}

// The unwinder reads each frame twice, which is most of a throw's time, so this function leaves by a tail call and has
// no frame to read. Clang makes no tail call from a function that is declared not to return, as objc_exception_throw is
// in its header. Hence the second name in C.
OBJC_EXPORT void exception_throw(id object) __asm__("objc_exception_throw");

void exception_throw(id object) {
    struct exception *exception = make_exception(object);
    __cxa_throw(exception, &exception->type, destroy);
}

void objc_exception_rethrow(void) {
    if (slowpath(options.print_exceptions)) report("EXCEPTIONS: a handler passes its exception on");
    __cxa_rethrow();
}

id objc_begin_catch(void *record) {
    if (slowpath(options.print_exceptions)) report("EXCEPTIONS: a handler for %p begins, at %p", record, CALLER);
    foreign_handler_begins(record);
    return __cxa_begin_catch(record);
}

static void after_handler(const char *scope) {
    (void)scope;
    foreign_handler_ended();
}

void objc_end_catch(void) {
    if (slowpath(options.print_exceptions)) report("EXCEPTIONS: a handler ends");
    const char scope ON_SCOPE_EXIT(after_handler) = 0; // the exception's -dealloc may throw
    __cxa_end_catch();
}

void objc_terminate(void) { cxx_terminate(); }

static void on_terminate(void) {
    if (options.print_exceptions) report("EXCEPTIONS: std::terminate ends the program");
    const struct exception *exception = exception_of(__cxa_current_exception_type());
    if (exception) uncaught_handler(exception->object);
    earlier_terminate_handler();
}

void exception_start_up(void) { earlier_terminate_handler = cxx_set_terminate(on_terminate); }

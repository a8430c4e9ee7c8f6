// Objective-C exceptions. They travel as C++ exceptions, so either language can clean up after the other.
#ifndef __OBJC_EXCEPTION_H_
#define __OBJC_EXCEPTION_H_

#include <objc/objc.h>

/// Returns the object to throw in place of `exception`.
typedef id (*objc_exception_preprocessor)(id exception);

/// Returns nonzero if a catch clause for this class takes the exception.
typedef int (*objc_exception_matcher)(Class catchClass, id exception);

/// Sees an exception that nothing catches, before the process ends.
typedef void (*objc_uncaught_exception_handler)(id exception);

/// @throw. The object is retained until its last handler ends.
OBJC_EXPORT void objc_exception_throw(id exception) OBJC_NORETURN;

/// A bare throw inside a catch clause, and the end of a finally clause that an exception entered.
OBJC_EXPORT void objc_exception_rethrow(void) OBJC_NORETURN;

/// Starts a handler: takes the unwinder's record and returns the thrown object.
OBJC_EXPORT id objc_begin_catch(void *record);

/// Ends the innermost handler.
OBJC_EXPORT void objc_end_catch(void);

/// Ends the process through the C++ terminate handler.
OBJC_EXPORT void objc_terminate(void) OBJC_NORETURN;

/// Sets the function that sees each object before it is thrown, and returns the previous one.
OBJC_EXPORT objc_exception_preprocessor objc_setExceptionPreprocessor(objc_exception_preprocessor preprocessor);

/// Sets the function that decides a typed catch, and returns the previous one. The default walks the superclasses.
OBJC_EXPORT objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher matcher);

/// Sets the function that sees an uncaught Objective-C exception, and returns the previous one.
OBJC_EXPORT objc_uncaught_exception_handler objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler handler);

#endif

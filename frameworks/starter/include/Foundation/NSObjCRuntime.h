// Logging, and names as strings.
#ifndef RUSSET_FOUNDATION_NSOBJCRUNTIME_H
#define RUSSET_FOUNDATION_NSOBJCRUNTIME_H

#include <darwin/min_max.h>
#include <darwin/prelude.h>
#include <objc/NSObjCRuntime.h>
#include <objc/objc.h>

/// The index of what is not there.
static const NSInteger NSNotFound = NSIntegerMax;

#ifdef __OBJC__

@class NSString, Protocol;

/// Writes one line of UTF-8 to standard error, after the time, the program's name, and the process and thread ids.
///
/// The format has printf's conversions, with * and 1$, and also %@ for an object's description, %C for a unichar and
/// %S for a string of them. %s takes UTF-8. These are fatal: %n, more than 256 arguments, a width or a number's
/// precision over 1,048,576, and numbering only some of the arguments.
FOUNDATION_EXPORT void NSLog(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);

/// NSLog with a list of arguments.
FOUNDATION_EXPORT void NSLogv(NSString *format, va_list arguments) NS_FORMAT_FUNCTION(1, 0);

/// The class's name, or nil for Nil.
FOUNDATION_EXPORT NSString *NSStringFromClass(Class cls);

/// The class with this name, or Nil.
FOUNDATION_EXPORT Class NSClassFromString(NSString *name);

/// The selector's name, or nil for NULL.
FOUNDATION_EXPORT NSString *NSStringFromSelector(SEL selector);

/// The selector with this name, which is registered if it is new; NULL for nil.
FOUNDATION_EXPORT SEL NSSelectorFromString(NSString *name);

/// The protocol's name, or nil for nil.
FOUNDATION_EXPORT NSString *NSStringFromProtocol(Protocol *protocol);

/// The protocol with this name, or nil.
FOUNDATION_EXPORT Protocol *NSProtocolFromString(NSString *name);

#endif

#endif

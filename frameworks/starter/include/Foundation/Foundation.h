// The starter Foundation: NSLog, immutable strings and arrays, and the names of classes and selectors.
// For anything more, build with --foundation gnustep.
#ifndef RUSSET_FOUNDATION_H
#define RUSSET_FOUNDATION_H

#include <Foundation/NSArray.h>
#include <Foundation/NSBridging.h>
#include <Foundation/NSObjCRuntime.h>
#include <Foundation/NSObject.h>
#include <Foundation/NSRange.h>
#include <Foundation/NSString.h>
#include <Foundation/NSUnavailable.h>

#endif

// The common classes that the starter lacks. Using one is an error that says where to get it.
// To define a class of one of these names yourself, include the other headers in place of Foundation.h.
#ifndef RUSSET_FOUNDATION_NSUNAVAILABLE_H
#define RUSSET_FOUNDATION_NSUNAVAILABLE_H

#include <Foundation/NSObject.h>

#ifdef __OBJC__

#define _NS_MISSING __attribute__((__unavailable__("the starter Foundation lacks it; build with --foundation gnustep")))

// clang-format off
#define _NS_MISSING_CLASS(name) _NS_MISSING @interface name : NSObject @end

_NS_MISSING_CLASS(NSAttributedString)
_NS_MISSING_CLASS(NSAutoreleasePool)
_NS_MISSING_CLASS(NSBundle)
_NS_MISSING_CLASS(NSCache)
_NS_MISSING_CLASS(NSCalendar)
_NS_MISSING_CLASS(NSCharacterSet)
_NS_MISSING_CLASS(NSCoder)
_NS_MISSING_CLASS(NSCondition)
_NS_MISSING_CLASS(NSData)
_NS_MISSING_CLASS(NSDate)
_NS_MISSING_CLASS(NSDateFormatter)
_NS_MISSING_CLASS(NSEnumerator)
_NS_MISSING_CLASS(NSError)
_NS_MISSING_CLASS(NSException)
_NS_MISSING_CLASS(NSFileHandle)
_NS_MISSING_CLASS(NSFileManager)
_NS_MISSING_CLASS(NSHashTable)
_NS_MISSING_CLASS(NSIndexSet)
_NS_MISSING_CLASS(NSInvocation)
_NS_MISSING_CLASS(NSJSONSerialization)
_NS_MISSING_CLASS(NSKeyedArchiver)
_NS_MISSING_CLASS(NSKeyedUnarchiver)
_NS_MISSING_CLASS(NSLock)
_NS_MISSING_CLASS(NSMapTable)
_NS_MISSING_CLASS(NSMethodSignature)
_NS_MISSING_CLASS(NSMutableArray)
_NS_MISSING_CLASS(NSMutableData)
_NS_MISSING_CLASS(NSMutableDictionary)
_NS_MISSING_CLASS(NSMutableSet)
_NS_MISSING_CLASS(NSMutableString)
_NS_MISSING_CLASS(NSNotification)
_NS_MISSING_CLASS(NSNotificationCenter)
_NS_MISSING_CLASS(NSNull)
_NS_MISSING_CLASS(NSNumberFormatter)
_NS_MISSING_CLASS(NSOperation)
_NS_MISSING_CLASS(NSOperationQueue)
_NS_MISSING_CLASS(NSOrderedSet)
_NS_MISSING_CLASS(NSPointerArray)
_NS_MISSING_CLASS(NSPredicate)
_NS_MISSING_CLASS(NSProcessInfo)
_NS_MISSING_CLASS(NSPropertyListSerialization)
_NS_MISSING_CLASS(NSProxy)
_NS_MISSING_CLASS(NSRecursiveLock)
_NS_MISSING_CLASS(NSRegularExpression)
_NS_MISSING_CLASS(NSRunLoop)
_NS_MISSING_CLASS(NSScanner)
_NS_MISSING_CLASS(NSSet)
_NS_MISSING_CLASS(NSSortDescriptor)
_NS_MISSING_CLASS(NSThread)
_NS_MISSING_CLASS(NSTimer)
_NS_MISSING_CLASS(NSURL)
_NS_MISSING_CLASS(NSUUID)
_NS_MISSING_CLASS(NSUserDefaults)
_NS_MISSING_CLASS(NSValue)
// clang-format on

// Clang does not check that a literal's class is available, but its error about an undefined class quotes these lines.
@class NSDictionary; // The starter Foundation lacks it; build with --foundation gnustep.
@class NSNumber;     // The starter Foundation lacks it; build with --foundation gnustep.

#endif

#endif

# Base declares much as `id`, or as a collection of anything, to which a Mac gives a type. Code that relies on the type,
# as in `NSLocale.preferredLanguages[0].length`, does not compile.

# Constructors and shared instances.
#: include/Foundation/NSCalendar.h include/Foundation/NSCharacterSet.h include/Foundation/NSData.h
#: include/Foundation/NSDecimalNumber.h include/Foundation/NSDistributedNotificationCenter.h include/Foundation/NSError.h
#: include/Foundation/NSFileHandle.h include/Foundation/NSHTTPCookie.h include/Foundation/NSIndexPath.h
#: include/Foundation/NSIndexSet.h include/Foundation/NSLocale.h include/Foundation/NSPointerArray.h
#: include/Foundation/NSPointerFunctions.h include/Foundation/NSProtocolChecker.h include/Foundation/NSScanner.h
#: include/Foundation/NSSortDescriptor.h include/Foundation/NSStream.h
s/^\+ *\(id\)/+ (instancetype)/

# A dictionary may be declared with any type of key, such as the parameter of another generic class.
#: include/Foundation/NSDictionary.h include/Foundation/NSOrderedSet.h
#: include/Foundation/NSSet.h include/Foundation/NSUbiquitousKeyValueStore.h
s/KeyT:id<NSCopying>/KeyT/

# -initWithObjects:forKeys: has the two types the wrong way round.
#: include/Foundation/NSDictionary.h
90s/KeyT/ValT/
91s/ValT/KeyT/

# Arrays of strings.
#: include/Foundation/NSBundle.h include/Foundation/NSDateFormatter.h include/Foundation/NSException.h
#: include/Foundation/NSFileManager.h include/Foundation/NSLocale.h include/Foundation/NSProcessInfo.h
#: include/Foundation/NSString.h include/Foundation/NSTask.h include/Foundation/NSThread.h
#: include/Foundation/NSTimeZone.h include/Foundation/NSURL.h include/Foundation/NSUserDefaults.h
s/^([-+] *\(NSArray) *(\*\) *([A-Za-z]*(Symbols|Codes|Names|Identifiers|Languages|[lL]ocalizations)|arguments)\b)/\1<NSString *> \2/
s/^([-+] *\(NSArray) *(\*\) *(path(Components|sFor)|strings?(Array|By)|subpaths|contentsOfDirectoryAtPath))/\1<NSString *> \2/

# Dictionaries of strings.
#: include/Foundation/NSProcessInfo.h include/Foundation/NSTask.h include/Foundation/NSURLRequest.h
s/^(- *\(NSDictionary) *(\*\) *(environment|allHTTPHeaderFields)\b)/\1<NSString *, NSString *> \2/

# Arrays of other things.
#: include/Foundation/NSURL.h
s/^(- *\(NSArray) *(\*\) *(q|percentEncodedQ)ueryItems)/\1<NSURLQueryItem *> \2/
#: include/Foundation/NSFileManager.h
s/^(- *\(NSArray) *(\*\) *contentsOfDirectoryAtURL)/\1<NSURL *> \2/
#: include/Foundation/NSRegularExpression.h
s/^(- *\(NSArray) *(\*\) *matchesInString)/\1<NSTextCheckingResult *> \2/
#: include/Foundation/NSHTTPCookie.h include/Foundation/NSHTTPCookieStorage.h
s/^([-+] *\(NSArray) *(\*\) *cookies)/\1<NSHTTPCookie *> \2/
#: include/Foundation/NSXMLElement.h
s/^(- *\(NSArray) *(\*\) *elementsFor)/\1<NSXMLElement *> \2/
s/^(- *\(NSArray) *(\*\) *(attributes|namespaces))/\1<NSXMLNode *> \2/
#: include/Foundation/NSXMLNode.h
s/^(- *\(NSArray) *(\*\) *(children|nodesForXPath))/\1<NSXMLNode *> \2/

# The headers above may come before those of the collections.
#: include/Foundation/NSObjCRuntime.h
243a @class NSArray<__covariant ElementT>, NSDictionary<__covariant KeyT, __covariant ValT>;

# Any object may be asked for this, whatever its declared protocols.
#: include/Foundation/NSObject.h
0,/^@end/s//@optional\n- (NSString *)debugDescription;\n&/

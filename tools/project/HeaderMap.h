// A header map is a file that clang searches as it would a folder. It gives the path of a header by the name that
// imports it, wherever the header lies, and like a Mac's disk it ignores case.
#import <Foundation/Foundation.h>

// A relative path in `paths` is itself searched for, in the folders that come after the map.
NSData *header_map(NSDictionary<NSString *, NSString *> *paths);

// DTrace providers. From NAME.d, Xcode makes a header NAME.h with two macros for each probe: one fires it, and the
// other tells whether anything is listening. Here nothing ever is.
#import <Foundation/Foundation.h>

NSString *probes_header(NSString *path);

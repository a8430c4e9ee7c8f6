// Configuration files: lines of `KEY = VALUE`, with `//` comments and `#include`.
#import "Settings.h"

// Adds the file's assignments. Each file that it needs and that is absent, itself included, is added to `absent`, as a
// message that says so.
void xcconfig_read(NSString *path, Place namedAt, Settings *settings, NSMutableArray<NSString *> *absent);

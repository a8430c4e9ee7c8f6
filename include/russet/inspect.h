// The census: which objects are alive in this process.
#ifndef RUSSET_INSPECT_H
#define RUSSET_INSPECT_H

#include <objc/objc.h>
#include <stddef.h>

/// What a census knows of one class. Instances of its subclasses are not included.
struct russet_census_entry {
    Class cls;
    size_t live;  ///< Instances alive now.
    size_t bytes; ///< Their russet_allocation_size, added up.

    // These are 0 until russet_census_start.
    size_t made;       ///< Instances made, alive or not.
    size_t peak;       ///< The most that were alive at once.
    size_t peak_bytes; ///< The most bytes that they took at once.
};

/// Walks the heap and returns an entry for each class with a live instance, or with one made since russet_census_start:
/// most bytes first, then by name. An entry whose class is Nil ends the list, which the caller frees. `count` may be
/// NULL. It needs no preparation, and other threads may carry on; what they make or free meanwhile may be left out.
OBJC_EXPORT struct russet_census_entry *russet_census_copy(size_t *count);

/// Starts counting totals and peaks, from the objects that are alive now. This moves the process to the general tier
/// for good. Calling it again does nothing.
OBJC_EXPORT void russet_census_start(void);

#endif

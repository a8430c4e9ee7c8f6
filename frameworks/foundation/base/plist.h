// Property lists: what our reader, our checks and the edits to Base's formats share.
#pragma once

#import <Foundation/NSPropertyList.h>

@class NSError, NSMutableData;

// Containers may be nested this deep. The limit keeps reading, writing and freeing within a small thread's stack.
enum { PLIST_DEPTH_LIMIT = 512 };
#define PLIST_TOO_DEEP @"Containers are nested deeper than 512"

// How one object of a keyed archive refers to another: by its index. In XML it is a dictionary with the key CF$UID.
@interface RussetArchiveReference : NSObject
@property(readonly) uint32_t index;
+ (id)referenceTo:(uint32_t)index;
// Answers as that dictionary would.
- (id)objectForKey:(NSString *)key;
@end

#pragma GCC visibility push(hidden)

// Takes UTF-8, and raises with the reason if it is not a property list.
id plist_read_xml(NSData *data, NSPropertyListReadOptions options);

void plist_append_xml_text(NSString *string, NSMutableData *output);

// The file form of an array or a dictionary. Each gives nil for what is not a property list of that class.
NSData *plist_file_data(id list, NSError **error);
id plist_from_file_data(NSData *data, Class expected, NSError **error);

#pragma GCC visibility pop

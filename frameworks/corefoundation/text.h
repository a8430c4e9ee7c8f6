// What the files on strings and URLs share. Each result is autoreleased.
#ifndef RUSSET_CF_TEXT_H
#define RUSSET_CF_TEXT_H

#include "bridge.h"

static inline CFRange text_whole(CFStringRef string) { return CFRangeMake(0, CFStringGetLength(string)); }

// A string of exactly these units. Base's own refuse half of a surrogate pair, and drop a leading U+FEFF.
NSString *text_with_units(const UniChar *units, CFIndex length);
NSString *text_in_range(CFStringRef string, CFRange range);

// The one or two units of the character at `index`, which do not pass `end`.
CFRange text_character_at(CFStringRef string, CFIndex index, CFIndex end);

// These give nil for what the encoding cannot express. Encoding adds no byte order mark.
NSString *text_decode(const void *bytes, CFIndex length, CFStringEncoding encoding, bool is_external);
NSData *text_encode(NSString *string, CFStringEncoding encoding);

#endif

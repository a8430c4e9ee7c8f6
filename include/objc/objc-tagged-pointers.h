// Tagged pointers: objects whose class and value are held in the pointer itself, and which are never freed.
//
// A pointer with any of its low three bits set is tagged. The functions here use those with bit 0 set, laid out the
// same way on every architecture and then XORed with objc_debug_taggedpointer_obfuscator:
//
//     tags 0 to 6      | value: 60 bits               | tag: 3 bits | 1 |
//     tags 8 to 263    | value: 52 bits | tag - 8: 8 bits | 1  1  1 | 1 |
#ifndef _OBJC_TAGGED_POINTERS_H
#define _OBJC_TAGGED_POINTERS_H

#include <objc/objc.h>

#define OBJC_HAVE_TAGGED_POINTERS 1
#define OBJC_MSB_TAGGED_POINTERS 0
#define OBJC_SPLIT_TAGGED_POINTERS 0

#define _OBJC_TAG_MASK ((uintptr_t)1)
#define _OBJC_TAG_INDEX_SHIFT 1
#define _OBJC_TAG_INDEX_MASK ((uintptr_t)0x7)
#define _OBJC_TAG_PAYLOAD_LSHIFT 0
#define _OBJC_TAG_PAYLOAD_RSHIFT 4
#define _OBJC_TAG_EXT_MASK ((uintptr_t)0xf)
#define _OBJC_TAG_EXT_INDEX_SHIFT 4
#define _OBJC_TAG_EXT_INDEX_MASK ((uintptr_t)0xff)
#define _OBJC_TAG_EXT_PAYLOAD_LSHIFT 0
#define _OBJC_TAG_EXT_PAYLOAD_RSHIFT 12

/// A tag. The class names record what a Mac uses each for; Russet registers none of them.
typedef uint16_t objc_tag_index_t;
enum {
    OBJC_TAG_NSAtom = 0,
    OBJC_TAG_1 = 1,
    OBJC_TAG_NSString = 2,
    OBJC_TAG_NSNumber = 3,
    OBJC_TAG_NSIndexPath = 4,
    OBJC_TAG_NSManagedObjectID = 5,
    OBJC_TAG_NSDate = 6,
    OBJC_TAG_RESERVED_7 = 7,

    OBJC_TAG_First60BitPayload = 0,
    OBJC_TAG_Last60BitPayload = 6,
    OBJC_TAG_First52BitPayload = 8,
    OBJC_TAG_Last52BitPayload = 263,
    OBJC_TAG_RESERVED_264 = 264
};

/// _OBJC_TAG_MASK, or 0 under OBJC_DISABLE_TAGGED_POINTERS.
OBJC_EXPORT uintptr_t objc_debug_taggedpointer_mask;

/// A random word with bit 0 clear, or 0 under OBJC_DISABLE_TAG_OBFUSCATION.
OBJC_EXPORT uintptr_t objc_debug_taggedpointer_obfuscator;

/// Gives a tag its class. An invalid tag, a second class for a tag, or disabled tagged pointers are fatal.
OBJC_EXPORT void _objc_registerTaggedPointerClass(objc_tag_index_t tag, Class cls);

/// The class registered for a tag, or Nil.
OBJC_EXPORT Class _objc_getClassForTag(objc_tag_index_t tag);

/// Whether tagged pointers may be made.
static inline bool _objc_taggedPointersEnabled(void) { return objc_debug_taggedpointer_mask != 0; }

/// Whether the pointer is tagged, and so must not be followed.
static inline bool _objc_isTaggedPointer(const void *pointer) { return ((uintptr_t)pointer & 7) != 0; }

/// The pointer for bits laid out as above.
static inline void *_objc_encodeTaggedPointer(uintptr_t bits) {
    return (void *)(bits ^ objc_debug_taggedpointer_obfuscator);
}

/// The bits of a pointer, laid out as above.
static inline uintptr_t _objc_decodeTaggedPointer(const void *pointer) {
    return (uintptr_t)pointer ^ objc_debug_taggedpointer_obfuscator;
}

/// The pointer with this tag and value. The bits of the value that do not fit are dropped.
static inline void *_objc_makeTaggedPointer(objc_tag_index_t tag, uintptr_t value) {
    if (tag <= OBJC_TAG_Last60BitPayload)
        return _objc_encodeTaggedPointer(value << _OBJC_TAG_PAYLOAD_RSHIFT | (uintptr_t)tag << _OBJC_TAG_INDEX_SHIFT |
                                         _OBJC_TAG_MASK);
    uintptr_t extended = (uintptr_t)(tag - OBJC_TAG_First52BitPayload) & _OBJC_TAG_EXT_INDEX_MASK;
    return _objc_encodeTaggedPointer(value << _OBJC_TAG_EXT_PAYLOAD_RSHIFT | extended << _OBJC_TAG_EXT_INDEX_SHIFT |
                                     _OBJC_TAG_EXT_MASK);
}

/// The tag of a pointer from _objc_makeTaggedPointer.
static inline objc_tag_index_t _objc_getTaggedPointerTag(const void *pointer) {
    uintptr_t bits = _objc_decodeTaggedPointer(pointer);
    uintptr_t tag = bits >> _OBJC_TAG_INDEX_SHIFT & _OBJC_TAG_INDEX_MASK;
    if (tag == OBJC_TAG_RESERVED_7)
        tag = (bits >> _OBJC_TAG_EXT_INDEX_SHIFT & _OBJC_TAG_EXT_INDEX_MASK) + OBJC_TAG_First52BitPayload;
    return (objc_tag_index_t)tag;
}

/// The value of a pointer from _objc_makeTaggedPointer, extended with zeros.
static inline uintptr_t _objc_getTaggedPointerValue(const void *pointer) {
    bool extended = _objc_getTaggedPointerTag(pointer) > OBJC_TAG_Last60BitPayload;
    return _objc_decodeTaggedPointer(pointer) >> (extended ? _OBJC_TAG_EXT_PAYLOAD_RSHIFT : _OBJC_TAG_PAYLOAD_RSHIFT);
}

/// The same value, extended with its sign.
static inline intptr_t _objc_getTaggedPointerSignedValue(const void *pointer) {
    bool extended = _objc_getTaggedPointerTag(pointer) > OBJC_TAG_Last60BitPayload;
    return (intptr_t)_objc_decodeTaggedPointer(pointer) >>
           (extended ? _OBJC_TAG_EXT_PAYLOAD_RSHIFT : _OBJC_TAG_PAYLOAD_RSHIFT);
}

#endif

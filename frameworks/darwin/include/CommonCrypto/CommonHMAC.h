// Keyed digests, as RFC 2104 defines them. The result is as long as the algorithm's digest.
#ifndef _CC_COMMON_HMAC_H_
#define _CC_COMMON_HMAC_H_

#include <CommonCrypto/CommonDigest.h>

enum { kCCHmacAlgSHA1, kCCHmacAlgMD5, kCCHmacAlgSHA256, kCCHmacAlgSHA384, kCCHmacAlgSHA512, kCCHmacAlgSHA224 };
typedef uint32_t CCHmacAlgorithm;

typedef struct {
    CCHmacAlgorithm _algorithm;
    CC_SHA512_CTX _outer, _inner, _state;
} CCHmacContext;

_DARWIN_EXPORT void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t key_size, const void *data, size_t size,
                           void *result);

_DARWIN_EXPORT void CCHmacInit(CCHmacContext *context, CCHmacAlgorithm algorithm, const void *key, size_t key_size);
_DARWIN_EXPORT void CCHmacUpdate(CCHmacContext *context, const void *data, size_t size);
_DARWIN_EXPORT void CCHmacFinal(CCHmacContext *context, void *result);

#endif

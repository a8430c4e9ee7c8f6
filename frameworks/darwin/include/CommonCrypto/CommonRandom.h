// Random bytes that are fit for keys.
#ifndef _CC_COMMON_RANDOM_H_
#define _CC_COMMON_RANDOM_H_

#include <CommonCrypto/CommonCryptoError.h>
#include <darwin/linkage.h>
#include <stddef.h>

typedef CCCryptorStatus CCRNGStatus;

_DARWIN_EXPORT CCRNGStatus CCRandomGenerateBytes(void *bytes, size_t size);

#endif

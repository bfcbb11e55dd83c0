/* Authenticated encryption of one connection's packets, each of which opens only once. */
#ifndef COMMON_NET_CIPHER_H
#define COMMON_NET_CIPHER_H

#include "common/net/keys.h"

enum {
    CIPHER_TAG_SIZE = 16,
    CIPHER_NUMBER_SIZE = 4,
    CIPHER_OVERHEAD = CIPHER_TAG_SIZE + CIPHER_NUMBER_SIZE
};

typedef struct cipher {
    session_keys keys;
    uint32_t sent[CHANNEL_COUNT], newest[CHANNEL_COUNT]; /* Packets are numbered from 1. */
    uint64_t window; /* A bit for each of the latest datagrams, set if it has been opened. */
} cipher;

typedef enum cipher_result { CIPHER_OPENED, CIPHER_REPEATED, CIPHER_FORGED } cipher_result;

/* `sealed` has room for CIPHER_OVERHEAD more. Returns its size, or 0 if the numbers have run out.
 */
size_t cipher_seal(cipher *cipher, channel channel, const uint8_t *plain, size_t size,
                   uint8_t *sealed);
/* `plain` has room for `size`. */
cipher_result cipher_open(cipher *cipher, channel channel, const uint8_t *sealed, size_t size,
                          uint8_t *plain, size_t *plain_size);

#endif

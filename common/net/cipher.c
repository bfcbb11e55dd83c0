#include "common/net/cipher.h"

#include <endian.h>
#include <sodium.h>
#include <string.h>

enum { WINDOW = 64 };

typedef struct nonce {
    uint32_t words[crypto_aead_chacha20poly1305_ietf_NPUBBYTES / sizeof(uint32_t)];
} nonce;

static nonce nonce_of(channel channel, uint32_t number) {
    return (nonce){{htole32(number), htole32(channel)}};
}

/* Reliable packets arrive in order, so both ends can count them, and their numbers are not sent. */
static size_t header_size(channel channel) {
    return channel == CHANNEL_DATAGRAM ? CIPHER_NUMBER_SIZE : 0;
}

size_t cipher_seal(cipher *cipher, channel channel, const uint8_t *plain, size_t size,
                   uint8_t *sealed) {
    if (cipher->sent[channel] == UINT32_MAX)
        return 0;
    nonce nonce = nonce_of(channel, ++cipher->sent[channel]);
    memcpy(sealed, nonce.words, header_size(channel));
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed + header_size(channel), NULL, plain, size,
                                              NULL, 0, NULL, (const uint8_t *)nonce.words,
                                              cipher->keys.send.bytes);
    return header_size(channel) + size + CIPHER_TAG_SIZE;
}

/* The sliding window against replayed packets. False if the number has been seen, or is too old to
 * tell. */
static bool admit_datagram(cipher *cipher, uint32_t number) {
    uint32_t *newest = &cipher->newest[CHANNEL_DATAGRAM];
    if (number > *newest) {
        cipher->window = number - *newest < WINDOW ? cipher->window << (number - *newest) : 0;
        *newest = number;
    }
    uint32_t age = *newest - number;
    if (age >= WINDOW || cipher->window >> age & 1)
        return false;
    cipher->window |= (uint64_t)1 << age;
    return true;
}

cipher_result cipher_open(cipher *cipher, channel channel, const uint8_t *sealed, size_t size,
                          uint8_t *plain, size_t *plain_size) {
    size_t header = header_size(channel);
    if (size < header + CIPHER_TAG_SIZE)
        return CIPHER_FORGED;
    nonce nonce = nonce_of(channel, cipher->newest[channel] + 1);
    memcpy(nonce.words, sealed, header);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(plain, NULL, NULL, sealed + header, size - header,
                                                  NULL, 0, (const uint8_t *)nonce.words,
                                                  cipher->keys.receive.bytes) != 0)
        return CIPHER_FORGED;
    *plain_size = size - header - CIPHER_TAG_SIZE;
    if (channel == CHANNEL_DATAGRAM)
        return admit_datagram(cipher, le32toh(nonce.words[0])) ? CIPHER_OPENED : CIPHER_REPEATED;
    cipher->newest[channel]++;
    return CIPHER_OPENED;
}

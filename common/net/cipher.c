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

/* Reliable packets arrive in order, so their numbers go without saying. */
static size_t header_size(channel channel) {
    return channel == CHANNEL_DATAGRAM ? CIPHER_NUMBER_SIZE : 0;
}

size_t cipher_seal(cipher *state, channel channel, const uint8_t *plain, size_t size,
                   uint8_t *sealed) {
    if (state->sent[channel] == UINT32_MAX)
        return 0;
    nonce once = nonce_of(channel, ++state->sent[channel]);
    memcpy(sealed, once.words, header_size(channel));
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed + header_size(channel), NULL, plain, size,
                                              NULL, 0, NULL, (const uint8_t *)once.words,
                                              state->keys.send.bytes);
    return header_size(channel) + size + CIPHER_TAG_SIZE;
}

/* False if it has been seen, or is too old to tell. */
static bool admit_datagram(cipher *state, uint32_t number) {
    uint32_t *newest = &state->newest[CHANNEL_DATAGRAM];
    if (number > *newest) {
        state->window = number - *newest < WINDOW ? state->window << (number - *newest) : 0;
        *newest = number;
    }
    uint32_t age = *newest - number;
    if (age >= WINDOW || state->window >> age & 1)
        return false;
    state->window |= (uint64_t)1 << age;
    return true;
}

cipher_result cipher_open(cipher *state, channel channel, const uint8_t *sealed, size_t size,
                          uint8_t *plain, size_t *plain_size) {
    size_t header = header_size(channel);
    if (size < header + CIPHER_TAG_SIZE)
        return CIPHER_FORGED;
    nonce once = nonce_of(channel, state->newest[channel] + 1);
    memcpy(once.words, sealed, header);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(plain, NULL, NULL, sealed + header, size - header,
                                                  NULL, 0, (const uint8_t *)once.words,
                                                  state->keys.receive.bytes) != 0)
        return CIPHER_FORGED;
    *plain_size = size - header - CIPHER_TAG_SIZE;
    if (channel == CHANNEL_DATAGRAM)
        return admit_datagram(state, le32toh(once.words[0])) ? CIPHER_OPENED : CIPHER_REPEATED;
    state->newest[channel]++;
    return CIPHER_OPENED;
}

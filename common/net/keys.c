#include "common/net/keys.h"

#include <endian.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static void start_sodium(void) {
    if (sodium_init() < 0)
        abort();
}

key_pair key_pair_create(void) {
    start_sodium();
    key_pair made;
    crypto_kx_keypair(made.public_key.bytes, made.secret_key.bytes);
    return made;
}

key_pair key_pair_from_secret(const net_key *secret) {
    start_sodium();
    key_pair made = {.secret_key = *secret};
    crypto_scalarmult_base(made.public_key.bytes, secret->bytes);
    return made;
}

key_text key_to_text(const net_key *value) {
    key_text hex;
    sodium_bin2hex(hex.text, sizeof hex.text, value->bytes, KEY_SIZE);
    return hex;
}

bool key_from_text(const char *text, net_key *value) {
    size_t size;
    return text &&
           sodium_hex2bin(value->bytes, KEY_SIZE, text, strlen(text), NULL, &size, NULL) == 0 &&
           size == KEY_SIZE;
}

static void derive(const net_key *identity, const net_key *ephemeral, uint32_t version,
                   net_key *key) {
    uint32_t little_endian = htole32(version);
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, ephemeral->bytes, KEY_SIZE, KEY_SIZE);
    crypto_generichash_update(&hash, identity->bytes, KEY_SIZE);
    crypto_generichash_update(&hash, (const uint8_t *)&little_endian, sizeof little_endian);
    crypto_generichash_final(&hash, key->bytes, KEY_SIZE);
    sodium_memzero(&hash, sizeof hash);
}

static void combine(session_keys parts[2], uint32_t version, session_keys *agreed) {
    derive(&parts[0].receive, &parts[1].receive, version, &agreed->receive);
    derive(&parts[0].send, &parts[1].send, version, &agreed->send);
    sodium_memzero(parts, 2 * sizeof *parts);
}

bool keys_for_server(const key_pair *identity, const key_pair *ephemeral, const net_key *client,
                     uint32_t version, session_keys *agreed) {
    const key_pair *own[] = {identity, ephemeral};
    session_keys parts[2];
    for (int i = 0; i < 2; i++)
        if (crypto_kx_server_session_keys(parts[i].receive.bytes, parts[i].send.bytes,
                                          own[i]->public_key.bytes, own[i]->secret_key.bytes,
                                          client->bytes) != 0)
            return false;
    combine(parts, version, agreed);
    return true;
}

bool keys_for_client(const key_pair *own, const net_key *identity, const net_key *ephemeral,
                     uint32_t version, session_keys *agreed) {
    const net_key *theirs[] = {identity, ephemeral};
    session_keys parts[2];
    for (int i = 0; i < 2; i++)
        if (crypto_kx_client_session_keys(parts[i].receive.bytes, parts[i].send.bytes,
                                          own->public_key.bytes, own->secret_key.bytes,
                                          theirs[i]->bytes) != 0)
            return false;
    combine(parts, version, agreed);
    return true;
}

#include "common/net/keys.h"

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

static void combine(link_keys parts[2], link_keys *agreed) {
    crypto_generichash(agreed->receive.bytes, KEY_SIZE, parts[0].receive.bytes, KEY_SIZE,
                       parts[1].receive.bytes, KEY_SIZE);
    crypto_generichash(agreed->send.bytes, KEY_SIZE, parts[0].send.bytes, KEY_SIZE,
                       parts[1].send.bytes, KEY_SIZE);
    sodium_memzero(parts, 2 * sizeof *parts);
}

bool keys_for_server(const key_pair *lasting, const key_pair *fresh, const net_key *client,
                     link_keys *agreed) {
    const key_pair *own[] = {lasting, fresh};
    link_keys parts[2];
    for (int i = 0; i < 2; i++)
        if (crypto_kx_server_session_keys(parts[i].receive.bytes, parts[i].send.bytes,
                                          own[i]->public_key.bytes, own[i]->secret_key.bytes,
                                          client->bytes) != 0)
            return false;
    combine(parts, agreed);
    return true;
}

bool keys_for_client(const key_pair *own, const net_key *lasting, const net_key *fresh,
                     link_keys *agreed) {
    const net_key *theirs[] = {lasting, fresh};
    link_keys parts[2];
    for (int i = 0; i < 2; i++)
        if (crypto_kx_client_session_keys(parts[i].receive.bytes, parts[i].send.bytes,
                                          own->public_key.bytes, own->secret_key.bytes,
                                          theirs[i]->bytes) != 0)
            return false;
    combine(parts, agreed);
    return true;
}

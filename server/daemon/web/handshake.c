#include "server/daemon/web/handshake.h"

#include <gnutls/crypto.h>
#include <sodium.h>
#include <string.h>

enum { NONCE_TEXT_LENGTH = 24, SHA1_SIZE = 20 };

http_reply handshake_answer(const http_request *request, MHD_UpgradeHandler upgrade,
                            void *context) {
    const char *nonce = http_header(request, "Sec-WebSocket-Key");
    if (strcmp(request->method, MHD_HTTP_METHOD_GET) != 0 ||
        !http_list_has(http_header(request, MHD_HTTP_HEADER_UPGRADE), "websocket") ||
        !http_list_has(http_header(request, MHD_HTTP_HEADER_CONNECTION), "upgrade") ||
        !http_list_has(http_header(request, "Sec-WebSocket-Version"), "13") || !nonce ||
        strlen(nonce) != NONCE_TEXT_LENGTH) {
        http_reply reply = http_reply_with(
            MHD_HTTP_BAD_REQUEST, HTTP_PLAIN_TEXT,
            "This is the game's WebSocket. A proxy must pass on the Upgrade header.\n");
        http_reply_add_header(&reply, "Sec-WebSocket-Version", "13");
        return reply;
    }
    char salted[64], proof[sodium_base64_ENCODED_LEN(SHA1_SIZE, sodium_base64_VARIANT_ORIGINAL)];
    uint8_t digest[SHA1_SIZE];
    text_format(salted, sizeof salted, "%s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", nonce);
    if (gnutls_hash_fast(GNUTLS_DIG_SHA1, salted, strlen(salted), digest) != 0)
        return (http_reply){0};
    sodium_bin2base64(proof, sizeof proof, digest, sizeof digest, sodium_base64_VARIANT_ORIGINAL);

    http_reply reply = {MHD_HTTP_SWITCHING_PROTOCOLS,
                        .response = MHD_create_response_for_upgrade(upgrade, context)};
    http_reply_add_header(&reply, MHD_HTTP_HEADER_UPGRADE, "websocket");
    http_reply_add_header(&reply, "Sec-WebSocket-Accept", proof);
    return reply;
}

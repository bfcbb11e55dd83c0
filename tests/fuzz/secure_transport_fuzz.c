/* Raw packets against each end of the encryption, before and after the handshake. Without the keys,
 * none may get through. */
#include <assert.h>

#include "common/net/bits.h"
#include "common/net/protocol.h"
#include "common/net/secure_transport.h"
#include "tests/support/fuzz.h"
#include "tests/support/sim_link.h"
#include "tests/support/trust.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bit_reader script = bits_reader(data, size);
    sim_link link = {0};
    key_pair identity = key_pair_from_secret(&(net_key){{1}});
    transport *plain[] = {sim_listen(&link), sim_connect(&link, PROTOCOL_GREETING)};
    transport *sealed[] = {secure_transport_listen(plain[0], &identity),
                           secure_transport_connect(plain[1], trust_anyone, NULL)};
    while (!script.failed) {
        uint32_t end = bits_read(&script, 1);
        if (bits_read(&script, 1)) {
            uint8_t raw[128];
            size_t length = bits_read(&script, 7);
            bits_read_bytes(&script, raw, length);
            plain[end]->send(plain[end], 0, (channel)bits_read(&script, 1), raw, length);
        }
        transport_event event;
        if (sealed[end]->poll(sealed[end], 0, &event))
            assert(event.type != TRANSPORT_RECEIVED);
    }
    sealed[0]->destroy(sealed[0]);
    sealed[1]->destroy(sealed[1]);
    sim_link_free(&link);
    return 0;
}

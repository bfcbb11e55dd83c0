/* Whatever is accepted as a message or as inputs is clean, in range, and can be sent on. */
#include "common/net/input_packet.h"
#include "common/net/social_message.h"
#include "tests/support/fuzz.h"

static message received;
static bytes valid_welcome;

static void check_echo(transport *net, int peer, channel channel, const uint8_t *data,
                       size_t size) {
    (void)net, (void)peer, (void)channel;
    message again;
    bool read = message_read(data, size, &again);
    assert(read && again.chunk_size == received.chunk_size);
    assert(memcmp((char *)&again, (char *)&received, offsetof(message, chunk)) == 0);
    if (!valid_welcome.data)
        valid_welcome = bytes_copy(data, size);
}

static void try_as_message(const uint8_t *data, size_t size) {
    if (!message_read(data, size, &received))
        return;
    if (received.type == MESSAGE_HELLO)
        assert(fuzz_is_clean(received.hello.name));
    if (received.type == MESSAGE_SAY || received.type == MESSAGE_CHAT)
        assert(fuzz_is_clean(received.chat.name) && fuzz_is_clean(received.chat.text));
    message_send(&(transport){.send = check_echo}, 0, &received);
}

static social_message social;

static void check_social_echo(transport *net, int peer, channel channel, const uint8_t *data,
                              size_t size) {
    (void)net, (void)peer, (void)channel;
    message carrier;
    social_message again;
    bool read = message_read(data, size, &carrier) && social_message_read(&carrier, &again);
    assert(read && memcmp((char *)&again, (char *)&social, sizeof again) == 0);
}

static void try_as_social(const uint8_t *data, size_t size) {
    if (social_message_read(&(message){.chunk = data, .chunk_size = size}, &social))
        social_message_send(&(transport){.send = check_social_echo}, 0, 1, &social);
}

static void try_as_inputs(const uint8_t *data, size_t size) {
    input_packet packet = {0}, again = {0};
    if (!input_packet_read(data, size, &packet))
        return;
    uint8_t buffer[INPUT_PACKET_SIZE_MAX];
    bool read = input_packet_read(buffer, input_packet_write(&packet, buffer), &again);
    assert(read && memcmp(&again, &packet, sizeof packet) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!valid_welcome.data) {
        received.type = MESSAGE_WELCOME;
        received.welcome = (message_welcome){1, 1, 1, .rules = rules_default()};
        message_send(&(transport){.send = check_echo}, 0, &received);
    }
    try_as_message(data, size);
    try_as_inputs(data, size);
    try_as_social(data, size);
    bytes welcome = fuzz_overlay(valid_welcome, data, size);
    try_as_message(welcome.data, welcome.size);
    free(welcome.data);
    return 0;
}

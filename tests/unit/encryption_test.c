/* The cipher, and the handshake as someone between the two ends would see it. */
#include <string.h>

#include "common/base/fixed.h"
#include "common/net/cipher.h"
#include "common/net/protocol.h"
#include "common/net/secure_transport.h"
#include "tests/support/check.h"
#include "tests/support/sim_link.h"

static const char secret[] = "open sesame";
enum { SEALED_SIZE = sizeof secret + CIPHER_OVERHEAD };

typedef struct letter {
    uint8_t bytes[128];
    size_t size;
} letter;

static cipher sender, receiver;

static void agree(void) {
    key_pair lasting = key_pair_create(), fresh = key_pair_create(), client = key_pair_create();
    sender = receiver = (cipher){0};
    assert_true(keys_for_client(&client, &lasting.public_key, &fresh.public_key, PROTOCOL_VERSION,
                                &sender.keys));
    assert_true(
        keys_for_server(&lasting, &fresh, &client.public_key, PROTOCOL_VERSION, &receiver.keys));
}

static letter seal_one(channel channel) {
    letter sealed;
    sealed.size =
        cipher_seal(&sender, channel, (const uint8_t *)secret, sizeof secret, sealed.bytes);
    return sealed;
}

static cipher_result open_one(cipher *end, channel channel, letter sealed) {
    letter plain;
    cipher_result result =
        cipher_open(end, channel, sealed.bytes, sealed.size, plain.bytes, &plain.size);
    if (result == CIPHER_OPENED)
        assert_true(plain.size == sizeof secret && memcmp(plain.bytes, secret, plain.size) == 0);
    return result;
}

TEST(a_packet_with_any_bit_changed_or_cut_short_is_forged_and_harms_nothing) {
    agree();
    for (channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        letter sealed = seal_one(channel);
        for (size_t bit = 0; bit < 8 * sealed.size; bit++) {
            letter changed = sealed, cut = sealed;
            changed.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
            cut.size = bit / 8;
            assert_int_equal(open_one(&receiver, channel, changed), CIPHER_FORGED);
            assert_int_equal(open_one(&receiver, channel, cut), CIPHER_FORGED);
        }
        assert_int_equal(open_one(&receiver, channel, sealed), CIPHER_OPENED);
    }
}

TEST(a_packet_opens_only_at_the_other_end_on_its_own_channel_and_once) {
    agree();
    letter reliable = seal_one(CHANNEL_RELIABLE), datagram = seal_one(CHANNEL_DATAGRAM);
    assert_int_equal(open_one(&sender, CHANNEL_RELIABLE, reliable), CIPHER_FORGED);
    letter moved = {.size = datagram.size - CIPHER_NUMBER_SIZE};
    memcpy(moved.bytes, datagram.bytes + CIPHER_NUMBER_SIZE, moved.size);
    assert_int_equal(open_one(&receiver, CHANNEL_RELIABLE, moved), CIPHER_FORGED);
    assert_int_equal(open_one(&receiver, CHANNEL_RELIABLE, reliable), CIPHER_OPENED);
    assert_int_equal(open_one(&receiver, CHANNEL_RELIABLE, reliable), CIPHER_FORGED);
}

TEST(datagrams_in_any_order_open_once_unless_64_newer_ones_have) {
    enum { COUNT = 2000 };
    static letter sealed[COUNT];
    bool opened[COUNT] = {0};
    agree();
    for (int i = 0; i < COUNT; i++)
        sealed[i] = seal_one(CHANNEL_DATAGRAM);
    rng rng = {1};
    for (int newest = 0; newest < COUNT - 100;) {
        int next = int_max(newest + rng_range(&rng, -80, rng_percent(&rng, 2) ? 99 : 3), 0);
        bool fresh = !opened[next] && next > newest - 64;
        assert_int_equal(open_one(&receiver, CHANNEL_DATAGRAM, sealed[next]),
                         fresh ? CIPHER_OPENED : CIPHER_REPEATED);
        opened[next] = true;
        newest = int_max(newest, next);
    }
}

TEST(no_number_is_used_twice) {
    agree();
    sender.sent[CHANNEL_DATAGRAM] = UINT32_MAX - 1;
    assert_int_equal(seal_one(CHANNEL_DATAGRAM).size, SEALED_SIZE);
    assert_int_equal(seal_one(CHANNEL_DATAGRAM).size, 0);
}

/* A server and a client, and a tap on all that either sends. */
static struct {
    sim_link link;
    key_pair identity;
    transport *server, *client;
    void (*send)(transport *net, int peer, channel channel, const uint8_t *data, size_t size);
    letter overheard[8];
    int count, tamper_with, tampered_byte; /* Packets count from 1. */
    bool trusted;
    int delivered;
    const char *complaint;
} call;

static void tap(transport *net, int peer, channel channel, const uint8_t *data, size_t size) {
    letter *copy = &call.overheard[call.count++];
    memcpy(copy->bytes, data, copy->size = size);
    copy->bytes[call.tampered_byte] ^= call.count == call.tamper_with;
    call.send(net, peer, channel, copy->bytes, size);
}

static transport *tapped(transport *net) {
    call.send = net->send;
    net->send = tap;
    return net;
}

static bool trust(void *context, const net_key *offered, problem *why) {
    (void)context;
    assert_memory_equal(offered, &call.identity.public_key, KEY_SIZE);
    return call.trusted || FAIL(why, "a stranger");
}

static void open_line(void) {
    memset(&call, 0, sizeof call);
    call.identity = key_pair_create();
    call.trusted = true;
    call.server = secure_transport_listen(tapped(sim_listen(&call.link)), &call.identity);
    call.client =
        secure_transport_connect(tapped(sim_connect(&call.link, PROTOCOL_GREETING)), trust, NULL);
}

/* The client tells the secret as soon as it is connected. */
static void talk(void) {
    transport_event event;
    for (int turn = 0; turn < 4; turn++) {
        while (call.server->poll(call.server, 0, &event))
            call.delivered +=
                event.type == TRANSPORT_RECEIVED && strcmp((const char *)event.data, secret) == 0;
        while (call.client->poll(call.client, 0, &event))
            if (event.type == TRANSPORT_CONNECTED)
                call.client->send(call.client, 0, CHANNEL_RELIABLE, (const uint8_t *)secret,
                                  sizeof secret);
            else if (event.explanation)
                call.complaint = event.explanation;
    }
}

static void hang_up(void) {
    call.client->destroy(call.client);
    call.server->destroy(call.server);
    sim_link_free(&call.link);
}

TEST(what_is_sent_arrives_and_cannot_be_overheard) {
    open_line();
    talk();
    assert_true(call.delivered == 1 && call.count == 3);
    for (int i = 0; i < call.count; i++)
        assert_null(memmem(call.overheard[i].bytes, call.overheard[i].size, secret, 4));
    hang_up();
}

TEST(a_recorded_connection_cannot_be_played_again) {
    open_line();
    talk();
    transport *copier = sim_connect(&call.link, PROTOCOL_GREETING);
    copier->send(copier, 0, CHANNEL_RELIABLE, call.overheard[0].bytes, call.overheard[0].size);
    copier->send(copier, 0, CHANNEL_RELIABLE, call.overheard[2].bytes, call.overheard[2].size);
    talk();
    assert_int_equal(call.count, 4);     /* The server answered the handshake. */
    assert_int_equal(call.delivered, 1); /* The replayed secret did not open. */
    hang_up();
}

TEST(nothing_is_sent_to_a_server_that_is_not_trusted) {
    open_line();
    call.trusted = false;
    talk();
    assert_int_equal(call.count, 2);
    assert_string_equal(call.complaint, "a stranger");
    hang_up();
}

TEST(nothing_is_sent_after_a_change_to_any_byte_of_the_handshake) {
    enum { OFFER = KEY_SIZE, REPLY = 2 * KEY_SIZE + CIPHER_TAG_SIZE };
    for (int byte = 0; byte < OFFER + REPLY; byte++) {
        open_line();
        call.tamper_with = byte < OFFER ? 1 : 2;
        call.tampered_byte = byte < OFFER ? byte : byte - OFFER;
        talk();
        assert_int_equal(call.count, 2);
        assert_contains(call.complaint, "could not prove its key");
        hang_up();
    }
}

/* A client of `version` whose greeting is changed on the way to the one that the server wants. */
static cipher_result open_proof_as(uint32_t version) {
    open_line();
    key_pair own = key_pair_create();
    transport *client = sim_connect(&call.link, PROTOCOL_GREETING);
    client->send(client, 0, CHANNEL_RELIABLE, own.public_key.bytes, KEY_SIZE);
    while (call.server->poll(call.server, 0, &(transport_event){0}))
        continue;
    assert_int_equal(call.count, 1);
    struct {
        net_key lasting, fresh;
        uint8_t proof[CIPHER_TAG_SIZE];
    } reply;
    memcpy(&reply, call.overheard[0].bytes, sizeof reply);
    hang_up();

    cipher end = {0};
    letter plain;
    assert_true(keys_for_client(&own, &reply.lasting, &reply.fresh, version, &end.keys));
    return cipher_open(&end, CHANNEL_RELIABLE, reply.proof, sizeof reply.proof, plain.bytes,
                       &plain.size);
}

TEST(two_versions_agree_on_no_keys_whatever_they_are_told) {
    assert_int_equal(open_proof_as(PROTOCOL_VERSION), CIPHER_OPENED);
    assert_int_equal(open_proof_as(PROTOCOL_VERSION - 1), CIPHER_FORGED);
    assert_int_equal(open_proof_as(PROTOCOL_VERSION + 1), CIPHER_FORGED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packet_with_any_bit_changed_or_cut_short_is_forged_and_harms_nothing),
        cmocka_unit_test(a_packet_opens_only_at_the_other_end_on_its_own_channel_and_once),
        cmocka_unit_test(datagrams_in_any_order_open_once_unless_64_newer_ones_have),
        cmocka_unit_test(no_number_is_used_twice),
        cmocka_unit_test(what_is_sent_arrives_and_cannot_be_overheard),
        cmocka_unit_test(a_recorded_connection_cannot_be_played_again),
        cmocka_unit_test(nothing_is_sent_to_a_server_that_is_not_trusted),
        cmocka_unit_test(nothing_is_sent_after_a_change_to_any_byte_of_the_handshake),
        cmocka_unit_test(two_versions_agree_on_no_keys_whatever_they_are_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

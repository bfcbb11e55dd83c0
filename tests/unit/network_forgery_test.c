/* Packets that are well formed, and still must not be believed. */
#include "common/net/cipher.h"
#include "common/net/protocol.h"
#include "common/net/secure_transport.h"
#include "tests/support/check.h"
#include "tests/support/sim_link.h"
#include "tests/support/snapshot_builder.h"
#include "tests/support/trust.h"

typedef struct die {
    int32_t face;
} die;

/* Three bits hold more faces than a die has. */
#define RECORD die
static const field honest_fields[] = {NUMBER(face, 1, 6)}, loaded_fields[] = {NUMBER(face, 1, 8)};
#undef RECORD

TEST(a_number_that_fits_its_bits_but_not_its_range_is_refused) {
    for (int32_t face = 1; face <= 8; face++) {
        uint8_t packet[16];
        die read = {1};
        bit_writer out = bits_writer(packet, sizeof packet);
        schema_write(&out, &(schema)SCHEMA(loaded_fields), &(die){face}, &read);
        bit_reader in = bits_reader(packet, bits_finish(&out, packet));
        schema_read(&in, &(schema)SCHEMA(honest_fields), &read);
        assert_int_equal(in.failed, face > 6);
        assert_between(read.face, 1, 6);
    }
}

static snapshot_result read_snapshot_with(event event) {
    static snapshot_builder builder;
    snapshot sent = {.tick = event.tick};
    snapshot_builder_begin(&builder, SNAPSHOT_SIZE_MAX, &sent, &snapshot_blank, NULL,
                           (input_ack){0});
    assert_true(snapshot_put_event(&builder.writer, &event));
    size_t size = snapshot_builder_end(&builder);

    snapshot_history received = {0};
    parsed_snapshot parsed = {0};
    snapshot_result result = snapshot_read(&received, 0, builder.writer.buffer, size, &parsed);
    parsed_snapshot_free(&parsed);
    snapshot_history_free(&received);
    return result;
}

/* Clients look names, colours and sounds up by the detail. */
TEST(an_event_whose_detail_is_past_the_end_of_its_table_spoils_the_snapshot) {
    const struct {
        event_type type;
        int32_t count;
    } tables[] = {{EVENT_KILL, CAUSE_COUNT},         {EVENT_ACTION, ACTION_COUNT},
                  {EVENT_REFUSED, REFUSAL_COUNT},    {EVENT_RELEASE, ORB_KIND_COUNT},
                  {EVENT_PICKUP, PICKUP_TYPE_COUNT}, {EVENT_FIRED, SHOT_KIND_COUNT},
                  {EVENT_WALL_HIT, SHOT_KIND_COUNT}};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        event event = {(int32_t)tables[i].type, .tick = 2, .detail = tables[i].count - 1};
        assert_int_equal(read_snapshot_with(event), SNAPSHOT_READ);
        event.detail++;
        assert_int_equal(read_snapshot_with(event), SNAPSHOT_CORRUPT);
    }
}

static bool is_hung_up_on(transport *net) {
    bool ended = false;
    for (transport_event event; net->poll(net, 0, &event);)
        ended |= event.type == TRANSPORT_DISCONNECTED;
    return ended;
}

TEST(the_sixteenth_forged_datagram_ends_a_connection) {
    static const uint8_t forgery[CIPHER_OVERHEAD + 8] = {1};
    sim_link link = {0};
    key_pair identity = key_pair_create();
    transport *server = secure_transport_listen(sim_listen(&link), &identity);
    transport *unsealed = sim_connect(&link, PROTOCOL_GREETING);
    transport *client = secure_transport_connect(unsealed, trust_anyone, NULL);
    for (int turn = 0; turn < 3; turn++)
        assert_false(is_hung_up_on(server) || is_hung_up_on(client));

    for (int count = 1; count <= 16; count++) {
        unsealed->send(unsealed, 0, CHANNEL_DATAGRAM, forgery, sizeof forgery);
        assert_int_equal(is_hung_up_on(server), count == 16);
    }
    client->destroy(client);
    server->destroy(server);
    sim_link_free(&link);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_that_fits_its_bits_but_not_its_range_is_refused),
        cmocka_unit_test(an_event_whose_detail_is_past_the_end_of_its_table_spoils_the_snapshot),
        cmocka_unit_test(the_sixteenth_forged_datagram_ends_a_connection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

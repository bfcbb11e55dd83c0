/* Bit streams, field tables, reliable messages and input packets. */
#include <string.h>

#include "common/net/input_packet.h"
#include "common/net/message.h"
#include "tests/support/check.h"
#include "tests/support/records.h"

TEST(bits_of_any_width_read_back_and_reading_on_fails_for_good) {
    uint8_t buffer[66]; /* 1 + 2 + ... + 32 bits. */
    bit_writer out = bits_writer(buffer, sizeof buffer);
    for (int count = 1; count <= 32; count++)
        bits_write(&out, 0xdeadbeefU >> (32 - count), count);
    bit_reader in = bits_reader(buffer, bits_finish(&out, buffer));
    for (int count = 1; count <= 32; count++)
        assert_int_equal(bits_read(&in, count), 0xdeadbeefU >> (32 - count));
    assert_true(bits_read_whole(&in));
    assert_int_equal(bits_read(&in, 1), 0);
    assert_false(bits_read_whole(&in));
    assert_int_equal(bits_room(&out), 0);
    bits_write(&out, 0, 8);
    assert_true(out.overflow);
}

TEST(every_record_reads_back_against_any_base) {
    const schema *tables[] = {&own_schema,
                              &match_schema,
                              &standing_schema,
                              &volley_schema,
                              &event_schema,
                              &input_schema,
                              &entity_schemas[KIND_CHARACTER],
                              &entity_schemas[KIND_ENEMY],
                              &entity_schemas[KIND_MISSILE],
                              &entity_schemas[KIND_PICKUP]};
    rng rng = {1};
    for (int trial = 0; trial < 20000; trial++) {
        const schema *table = tables[trial % COUNT_OF(tables)];
        int32_t base[128] = {0}, record[128];
        records_randomize(table, base, 100, &rng);
        memcpy(record, base, sizeof base);
        records_randomize(table, record, 50, &rng);
        uint8_t buffer[256];
        bit_writer out = bits_writer(buffer, sizeof buffer);
        schema_write(&out, table, record, base);
        bit_reader in = bits_reader(buffer, bits_finish(&out, buffer));
        schema_read(&in, table, base);
        assert_true(bits_read_whole(&in) && memcmp(base, record, sizeof base) == 0);
    }
}

/* A member that is missing from its table would be predicted from zero. */
TEST(the_tables_name_every_member_of_their_records) {
    assert_int_equal(match_schema.count, sizeof(match_state) / sizeof(int32_t));
    assert_int_equal(standing_schema.count, sizeof(standing) / sizeof(int32_t));
    assert_int_equal(volley_schema.count, offsetof(volley, damage) / sizeof(int32_t));
    assert_int_equal(event_schema.count, sizeof(event) / sizeof(int32_t));
    assert_int_equal(input_schema.count, sizeof(input) / sizeof(int32_t));
    assert_int_equal(own_schema.count, sizeof(own_state) / sizeof(int32_t));
}

static uint8_t wire[MESSAGE_SIZE_MAX + 1];
static size_t wire_size;

static void capture(transport *net, int peer, channel channel, const uint8_t *data, size_t size) {
    (void)net, (void)peer;
    assert_int_equal(channel, CHANNEL_RELIABLE);
    memcpy(wire, data, wire_size = size);
}

static bool relay(const message *sent, message *received) {
    message_send(&(transport){.send = capture}, 0, sent);
    return message_read(wire, wire_size, received);
}

TEST(each_message_reads_back_whole_and_only_whole) {
    static message all[] = {
        {MESSAGE_HELLO, .hello = {1,
                                  1,
                                  1,
                                  CHASSIS_COUNT - 1,
                                  "Żółć 0123456789012345678901",
                                  "token",
                                  "pass word",
                                  {{1, 2}},
                                  .livery = {PAINT_GOLD, HEAD_CROWN}}},
        {MESSAGE_FETCH, .progress = {TICK_MAX, MAP_PACK_SIZE_MAX}},
        {MESSAGE_READY, .progress = {1, 0}},
        {MESSAGE_SAY, .chat = {.team_only = 1, .text = "gg"}},
        {MESSAGE_CHAT, .chat = {ID_MAX, 1, "ada", "привет"}},
        {MESSAGE_PAUSE, .paused = 1},
        {MESSAGE_WELCOME,
         .welcome = {5, .entity_slots = ENTITY_SLOTS_MAX, .map_size = 1234,
                     .mode = {"waves", .teams = 1}, .map_hash = {{1, 2, [31] = 255}}}},
    };
    all[COUNT_OF(all) - 1].welcome.rules = rules_default();
    for (int i = 0; i < COUNT_OF(all); i++) {
        message received;
        assert_true(relay(&all[i], &received));
        assert_memory_equal(&received, &all[i], sizeof received);
        for (size_t size = 0; size <= wire_size + 1; size++)
            assert_int_equal(message_read(wire, size, &received), size == wire_size);
    }
}

TEST(a_chunk_carries_its_bytes_up_to_the_limit) {
    static uint8_t part[MAP_CHUNK_SIZE] = {1, 2, [MAP_CHUNK_SIZE - 1] = 3};
    message sent = {MESSAGE_CHUNK, .progress = {TICK_MAX, 77}, .chunk = part,
                    .chunk_size = sizeof part},
            received;
    assert_true(relay(&sent, &received));
    assert_true(received.progress.offset == 77 && received.chunk_size == sizeof part);
    assert_memory_equal(received.chunk, part, sizeof part);
    assert_false(message_read(wire, wire_size + 1, &received));
}

TEST(names_and_chat_arrive_clean) {
    message received;
    assert_true(
        relay(&(message){MESSAGE_CHAT, .chat = {.name = " a\x1b[0m\xff", .text = "hi\nthere"}},
              &received));
    assert_string_equal(received.chat.name, "a[0m?");
    assert_string_equal(received.chat.text, "hithere");
}

TEST(an_unknown_type_or_an_impossible_rule_is_refused) {
    message received, welcome = {MESSAGE_WELCOME, .welcome = {1, 1, 1, .rules = rules_default()}};
    assert_false(message_read((uint8_t[]){MESSAGE_TYPE_COUNT, 0}, 2, &received));
    assert_true(relay(&welcome, &received));
    /* A client would divide by this rule, so 0 must be refused. */
    welcome.welcome.rules.walk_ramp = 0;
    assert_false(relay(&welcome, &received));
}

static size_t assert_inputs_read_back(const input_packet *sent) {
    uint8_t buffer[INPUT_PACKET_SIZE_MAX + 1] = {0};
    size_t size = input_packet_write(sent, buffer);
    input_packet received = {0};
    assert_true(input_packet_read(buffer, size, &received));
    assert_int_equal(memcmp(&received, sent, sizeof received), 0);
    assert_false(input_packet_read(buffer, size - 1, &received));
    assert_false(input_packet_read(buffer, size + 1, &received));
    return size;
}

TEST(any_run_of_inputs_reads_back) {
    rng rng = {2};
    for (int trial = 0; trial < 2000; trial++) {
        input_packet sent = {trial,
                             {POSITION_MAX, trial},
                             trial,
                             {trial % 128, REACH_CELLS_MAX},
                             TICK_MAX - trial,
                             .count = trial % (PACKET_INPUTS_MAX + 1)};
        input controls = {0};
        for (int i = 0; i < sent.count; i++) {
            records_randomize(&input_schema, &controls, trial % 101, &rng);
            sent.inputs[i] = controls;
        }
        assert_inputs_read_back(&sent);
    }
}

TEST(the_dearest_inputs_fit_and_a_repeated_one_costs_a_bit) {
    const input one = {{MOVE_FULL, MOVE_FULL}, ANGLE_HALF,  BUTTONS_ALL,
                       REWIND_TICKS_MAX,       ORDER_STOP,  {4095, 4095},
                       ACTION_DRAIN,           ID_MAX,      RANGE_MAX,
                       CHASSIS_COUNT,          MODULE_COUNT};
    input_packet sent = {TICK_MAX, {POSITION_MAX, POSITION_MAX},
                         ID_MAX,   {REACH_CELLS_MAX, REACH_CELLS_MAX},
                         TICK_MAX, 1,
                         {one}};
    size_t single = assert_inputs_read_back(&sent);
    for (; sent.count < PACKET_INPUTS_MAX; sent.count++)
        sent.inputs[sent.count] = one;
    assert_between(assert_inputs_read_back(&sent) - single, 3, 4);
    for (int i = 1; i < PACKET_INPUTS_MAX; i += 2)
        sent.inputs[i] = (input){0};
    assert_inputs_read_back(&sent);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bits_of_any_width_read_back_and_reading_on_fails_for_good),
        cmocka_unit_test(every_record_reads_back_against_any_base),
        cmocka_unit_test(the_tables_name_every_member_of_their_records),
        cmocka_unit_test(each_message_reads_back_whole_and_only_whole),
        cmocka_unit_test(a_chunk_carries_its_bytes_up_to_the_limit),
        cmocka_unit_test(names_and_chat_arrive_clean),
        cmocka_unit_test(an_unknown_type_or_an_impossible_rule_is_refused),
        cmocka_unit_test(any_run_of_inputs_reads_back),
        cmocka_unit_test(the_dearest_inputs_fit_and_a_repeated_one_costs_a_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

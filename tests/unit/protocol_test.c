/* Ties all that is sent to PROTOCOL_VERSION, so that two builds which would misread each other
 * refuse to connect instead.
 *
 * The schemas give each field's range and place. The sample packets give what the schemas cannot:
 * the codecs that are written by hand, and the meaning of each field, because the samples set
 * members by name. */
#include <inttypes.h>
#include <zstd.h>

#include "common/base/rng.h"
#include "common/net/cipher.h"
#include "common/net/input_packet.h"
#include "common/net/message.h"
#include "common/net/protocol.h"
#include "common/net/snapshot_codec.h"
#include "common/net/social_message.h"
#include "tests/support/check.h"

/* Once a version is released, its hash never changes. */
static const struct {
    int version;
    uint64_t hash;
} pinned = {2, 0x03bea8f0d97bf4b6};

static uint64_t hash;

static void add_number(int64_t number) {
    hash = rng_mix(hash + (uint64_t)number + 1);
}

static void add_bytes(const void *data, size_t size) {
    add_number((int64_t)size);
    for (size_t i = 0; i < size; i++)
        add_number(((const uint8_t *)data)[i]);
}

#define ADD_NUMBERS(...)                                                                           \
    add_numbers((const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))
static void add_numbers(const int64_t *numbers, int count) {
    for (int i = 0; i < count; i++)
        add_number(numbers[i]);
}

#define ADD_NAMES(names) add_names(names, COUNT_OF(names))
static void add_names(const char *const *names, int count) {
    add_number(count);
    for (int i = 0; i < count; i++)
        add_bytes(names[i], strlen(names[i]));
}

/* A field is known by its member's rank in the struct, which tells two of the same range apart. */
static void add_schemas(const schema *schemas, int count) {
    for (const schema *schema = schemas; schema < schemas + count; schema++) {
        add_number(schema->count);
        for (int i = 0; i < schema->count; i++) {
            const field *field = &schema->fields[i];
            int rank = 0;
            for (int other = 0; other < schema->count; other++)
                rank += schema->fields[other].offset < field->offset;
            ADD_NUMBERS(field->type, rank, field->bits, field->step_bits, field->low, field->high);
        }
    }
}

static void add_every_schema(void) {
    const schema others[] = {own_schema,          match_schema,           standing_schema,
                             volley_schema,       event_schema,           name_schema,
                             blip_schema,         input_schema,           input_ack_schema,
                             input_header_schema, entity_identity_schema, map_header_schema,
                             cell_schema};
    add_schemas(others, COUNT_OF(others));
    add_schemas(entity_schemas, KIND_COUNT);
    add_schemas(message_schemas, MESSAGE_TYPE_COUNT);
    add_schemas(social_schemas, SOCIAL_TYPE_COUNT);
    add_schemas((const schema[]){report_row_schema, ballot_card_schema}, 2);
}

static void add_enumerations(void) {
    ADD_NAMES(kind_names);
    ADD_NAMES(team_names);
    ADD_NAMES(phase_names);
    ADD_NAMES(outcome_names);
    ADD_NAMES(event_names);
    ADD_NAMES(cause_names);
    ADD_NAMES(refusal_names);
    ADD_NAMES(action_names);
    ADD_NAMES(enemy_names);
    ADD_NAMES(module_names);
    ADD_NAMES(pickup_names); /* These give the orbs' numbers too. */
    ADD_NAMES(shot_names);
    ADD_NAMES(callout_names);
    ADD_NAMES(stat_names);
    ADD_NAMES(layer_role_names);
    for (int i = 0; i < RULE_COUNT; i++)
        add_bytes(rules_name(i), strlen(rules_name(i)));
    ADD_NUMBERS(STATUS_STUNNED, STATUS_SLOWED, STATUS_DEAD, STATUS_CHASING, STATUS_WINDING_UP,
                STATUS_DASHING, STATUS_SHIELDED, STATUS_NPC, STATUS_BOT, STATUS_FROZEN,
                STATUS_RELEASING, STATUS_PULLED, STATUS_IMMUNE);
    ADD_NUMBERS(BUTTON_FIRE, BUTTON_DASH, BUTTON_SWING);
    ADD_NUMBERS(ORDER_NONE, ORDER_GOTO, ORDER_ACTION, ORDER_STOP);
    ADD_NUMBERS(COUNTER_CLOCK, COUNTER_LEADERS, COUNTER_TEAMS, COUNTER_WAVES);
    ADD_NUMBERS(TILESET_FITTED, TILESET_BUILTIN, TILESET_CUSTOM);
    ADD_NUMBERS(TILE_FLIP_H, TILE_FLIP_V, TILE_FLIP_D, TILE_PRESENT, TILE_NONE);
    ADD_NUMBERS(CHANNEL_RELIABLE, CHANNEL_DATAGRAM, CHANNEL_COUNT);
    ADD_NUMBERS(MESSAGE_HELLO, MESSAGE_FETCH, MESSAGE_READY, MESSAGE_SAY, MESSAGE_WELCOME,
                MESSAGE_CHUNK, MESSAGE_CHAT, MESSAGE_PAUSE, MESSAGE_TURN, MESSAGE_ANSWER,
                MESSAGE_ROLE, MESSAGE_REFUSAL);
    ADD_NUMBERS(DISCONNECT_TIMED_OUT, DISCONNECT_LEFT, DISCONNECT_WRONG_VERSION, DISCONNECT_FULL,
                DISCONNECT_SHUTDOWN, DISCONNECT_BAD_MESSAGE, DISCONNECT_TOO_SLOW,
                DISCONNECT_FLOODING, DISCONNECT_PASSWORD, DISCONNECT_GUESSING, DISCONNECT_TOO_MANY,
                DISCONNECT_KICKED, DISCONNECT_BANNED, DISCONNECT_NO_WATCHING, DISCONNECT_GAVE_WAY);
}

/* These are the units and limits that both ends rely on and that are no field's range. */
static void add_limits(void) {
    ADD_NUMBERS(FIXED_ONE, ANGLE_TURN, TICK_HZ, TICKS_PER_SNAPSHOT, BLIP_STEP);
    ADD_NUMBERS(STANDINGS_MAX, PAGE_BLIPS_MAX, SNAPSHOT_ENTITIES_MAX, SNAPSHOT_HISTORY,
                SNAPSHOT_BASE_AGE_MAX, SNAPSHOT_SIZE_MAX, INPUT_PACKET_SIZE_MAX, MAP_CHUNK_SIZE,
                MESSAGE_SIZE_MAX, MAP_TILES_MAX);
}

static void add_sample_inputs(void) {
    input_packet packet = {.acknowledged = 1000,
                           .camera = {.x = 2001, .y = 2002},
                           .watched = 7,
                           .reach = {.x = 30, .y = 20},
                           .first_tick = 1010,
                           .count = 3};
    packet.inputs[0] = packet.inputs[1] = (input){.move = {.x = -100, .y = 50},
                                                  .aim = 3000,
                                                  .buttons = BUTTON_SWING,
                                                  .rewind = 9,
                                                  .order = ORDER_ACTION,
                                                  .goal = {.x = 11, .y = 12},
                                                  .action = ACTION_KILL,
                                                  .target = 13};
    packet.inputs[2].aim = 3001;
    uint8_t data[INPUT_PACKET_SIZE_MAX];
    add_bytes(data, input_packet_write(&packet, data));
}

static const pose sample_pose = {
    .position = {.x = 5000, .y = 6000}, .velocity = {.x = -70, .y = 80}, .heading = 900};

static snapshot_head sample_head(void) {
    const standing standing = {
        .id = 7, .team = TEAM_B, .status = STATUS_BOT, .score = 21, .deaths = 22};
    const body body = {.status = STATUS_SLOWED,
                       .dash_ticks = 31,
                       .dash_cooldown = 32,
                       .route = {.goal = {.x = 33, .y = 34},
                                 .wanted = true,
                                 .cooldown = 35,
                                 .from = {.x = 36, .y = 37},
                                 .to = {.x = 38, .y = 39},
                                 .next = 4},
                       .weapon = {.queued = true, .reload = 41, .charge = 42, .shots = 43},
                       .orb = {.kind = ORB_RAPID, .bearing = 44}};
    return (snapshot_head){.match = {.phase = PHASE_RESULTS,
                                     .seconds_left = 11,
                                     .players = 12,
                                     .scores = {13, 14},
                                     .wave = 15,
                                     .enemies = 16,
                                     .reserves = 17,
                                     .high_score = 18,
                                     .boss_phase = 3,
                                     .boss_health = 19,
                                     .outcome = {.kind = OUTCOME_WON, .team = TEAM_B, .player = 7}},
                           .own = {.standing = standing,
                                   .rank = 23,
                                   .health = 24,
                                   .spawn_count = 5,
                                   .boosters = 2,
                                   .respawn_ticks = 25,
                                   .pose = sample_pose,
                                   .body = body,
                                   .action = ACTION_SLOW,
                                   .target = 26,
                                   .cooldowns = {0, 28},
                                   .reward = 27},
                           .standings = {standing}};
}

static void put_sample_records(snapshot_writer *writer) {
    const volley volley = {.id = 51,
                           .owner = 7,
                           .team = TEAM_B,
                           .kind = 1,
                           .power = 6,
                           .number = 52,
                           .birth = 995,
                           .origin = {.x = 5100, .y = 6200},
                           .heading = 53,
                           .spread = 54,
                           .speed = 55,
                           .count = 3,
                           .life = 56,
                           .stopped = 5};
    const event event = {.type = EVENT_KILL,
                         .tick = 998,
                         .position = {.x = 5300, .y = 6400},
                         .actor = 7,
                         .subject = 61,
                         .amount = 62,
                         .detail = CAUSE_DRAIN,
                         .volley = 51,
                         .shot = 2};
    const blip blip = {
        .id = 71,
        .is_enemy = true,
        .type = ENEMY_HULK,
        .team = TEAM_ENEMY,
        .orb = ORB_RAPID,
        .x = 72,
        .y = 73,
        .health = 14,
        .intent = {
            .target = 74, .action = ACTION_KILL, .goal = {.x = 75, .y = 76}, .half_size = 77}};
    coded_page page;
    blips_code(&(blip_page){.pages = 3, .count = 2, .items = {blip, {.id = 72}}}, &page);
    for (int i = 0; i < 2; i++) /* The second of each is coded against the first. */
        assert_true(snapshot_put_volley(writer, &volley) && snapshot_put_event(writer, &event));
    assert_true(snapshot_put_name(writer, &(name_tag){.id = 7, .text = "Ada"}));
    assert_true(snapshot_put_cell(writer, &(cell_change){81, 82, CELL_BARREL_LIT, tile_at(3, 4)}));
    assert_true(snapshot_put_blips(writer, &page));
}

/* The first has no baseline and every sort of entry. The second is its difference from the first.
 */
static void add_sample_snapshots(void) {
    entity_state entities[] = {
        {.id = 7,
         .kind = KIND_CHARACTER,
         .pose = sample_pose,
         .team = TEAM_B,
         .health = 81,
         .status = STATUS_DASHING,
         .power = 9,
         .spawn_count = 5,
         .orb = {.kind = ORB_CRYSTAL, .bearing = 82},
         .boosters = 1},
        {.id = 8, .kind = KIND_ENEMY, .type = ENEMY_MINE, .team = TEAM_ENEMY, .health = 83},
        {.id = 9, .kind = KIND_MISSILE, .pose = sample_pose, .team = TEAM_A, .owner = 7},
        {.id = 10, .kind = KIND_PICKUP, .type = PICKUP_BOOSTER, .pose.position = {.x = 84}},
    };
    const snapshot first = {.tick = 1000,
                            .head = sample_head(),
                            .entities = {.items = entities, .count = COUNT_OF(entities)}};
    const snapshot_head_ref none = {0, &snapshot_blank.head, &snapshot_blank.head.own},
                            baseline = {first.tick, &first.head, &first.head.own};
    const input_ack ack = {.newest = 1003, .tight_tick = 1001, .slack = -2};
    snapshot_writer writer;
    snapshot_begin(&writer, SNAPSHOT_SIZE_MAX, baseline, none, NULL, 0, ack);
    for (int i = 0; i < COUNT_OF(entities); i++)
        assert_true(snapshot_put_entity(&writer, &entities[i]));
    put_sample_records(&writer);
    add_bytes(writer.buffer, snapshot_end(&writer, snapshot_checksum(&first)));

    const delta_kind deltas[] = {DELTA_STALE, DELTA_REMOVED, DELTA_UNCHANGED, DELTA_UNCHANGED};
    entity_state moved = entities[0];
    moved.pose.position.x += 3;
    coded_change change = snapshot_code_change(&moved, &entities[0], 4);
    snapshot_begin(&writer, SNAPSHOT_SIZE_MAX, (snapshot_head_ref){1004, &first.head, none.own},
                   baseline, deltas, COUNT_OF(deltas), ack);
    assert_true(snapshot_put_change(&writer, 0, &change));
    add_bytes(writer.buffer, snapshot_end(&writer, 0));
}

static void add_sent(transport *net, int peer, channel channel, const uint8_t *data, size_t size) {
    (void)net, (void)peer;
    add_number(channel);
    add_bytes(data, size);
}

static void add_sample_messages(void) {
    const message messages[] = {
        {MESSAGE_HELLO, .hello = {.bot = true,
                                  .name = "Ada",
                                  .host_token = "token",
                                  .password = "password",
                                  .ticket = {{1, 2}}}},
        {MESSAGE_HELLO, .hello.spectator = true},
        {MESSAGE_WELCOME, .welcome = {.first_tick = 11,
                                      .entity_slots = 12,
                                      .map_size = 13,
                                      .lockstep = true,
                                      .delay = 14,
                                      .server_name = "server",
                                      .map_hash = {{3, 4}},
                                      .mode = {.name = "name",
                                               .title = "title",
                                               .goal = "goal",
                                               .start_call = "start",
                                               .out_notice = "out",
                                               .music = "music",
                                               .teams = 2,
                                               .counters = COUNTER_TEAMS}}},
        {MESSAGE_CHUNK, .progress = {.first_tick = 21, .offset = 22},
         .chunk = (const uint8_t *)"chunk", .chunk_size = 5},
        {MESSAGE_CHAT, .chat = {.from = 7, .team_only = true, .name = "Ada", .text = "Hello"}},
        {MESSAGE_REFUSAL, .refusal = {.reason = DISCONNECT_KICKED, .text = "Goodbye"}},
    };
    for (int i = 0; i < COUNT_OF(messages); i++)
        message_send(&(transport){.send = add_sent}, 0, &messages[i]);
}

/* The pack is hashed unpacked, because each version of zstd may compress it differently. */
static void add_sample_map(void) {
    tile ground[6] = {tile_at(1, 2), tile_at(3, 4) | TILE_FLIP_H}, roof[6] = {[5] = tile_at(5, 6)};
    const tilemap map = {
        .width = 3,
        .height = 2,
        .kinds = (uint8_t[6]){[1] = true},
        .layers = {{ROLE_GROUND, ground}, {ROLE_OVER, roof}},
        .layer_count = 2,
        .spawns = {.items = &(cell){.x = 2, .y = 1}, .count = 1},
        .pickup_spots = {.items = (cell[]){{.y = 1}, {.x = 2}}, .count = 2},
        .teleporters = {.items = &(teleporter_pair){{{0, 1}, {2, 0}}}, .count = 1},
        .markers = {.items = &(map_marker){MARKER_ZONE, 2, .cells = {{0, 1}, {2, 1}}}, .count = 1},
        .tileset = TILESET_CUSTOM,
        .tile_size = 8,
        .tileset_png = {(uint8_t[]){1, 2, 3, 4}, 4},
        .title = "Room"};
    bytes packed = map_pack(&map);
    uint8_t plain[1024];
    size_t size = ZSTD_decompress(plain, sizeof plain, packed.data, packed.size);
    assert_false(ZSTD_isError(size));
    add_bytes(plain, size);
    add_bytes(map_pack_hash((bytes){plain, size}).bytes, sizeof(map_hash));
    free(packed.data);
}

static void add_sample_encryption(void) {
    const key_pair client = key_pair_from_secret(&(net_key){{[1] = 1}}),
                   identity = key_pair_from_secret(&(net_key){{[1] = 2}}),
                   ephemeral = key_pair_from_secret(&(net_key){{[1] = 3}});
    cipher cipher = {0};
    assert_true(
        keys_for_client(&client, &identity.public_key, &ephemeral.public_key, 1, &cipher.keys));
    for (channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        uint8_t sealed[5 + CIPHER_OVERHEAD];
        add_bytes(sealed, cipher_seal(&cipher, channel, (const uint8_t *)"hello", 5, sealed));
    }
}

TEST(what_is_sent_changes_only_with_the_version) {
    add_every_schema();
    add_enumerations();
    add_limits();
    add_sample_inputs();
    add_sample_snapshots();
    add_sample_messages();
    add_sample_map();
    add_sample_encryption();
    if (PROTOCOL_VERSION != pinned.version)
        fail_msg("The version has changed. Pin {%d, 0x%016" PRIx64 "} in this file.",
                 PROTOCOL_VERSION, hash);
    if (hash != pinned.hash)
        fail_msg("What is sent has changed, so older builds would misread it. Raise "
                 "PROTOCOL_VERSION in common/net/protocol.h, unless no release has version %d yet. "
                 "Then pin the version and the hash 0x%016" PRIx64 " in this file.",
                 PROTOCOL_VERSION, hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_sent_changes_only_with_the_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

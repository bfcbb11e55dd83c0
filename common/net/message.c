#include "common/net/message.h"

#include <string.h>

#include "common/net/protocol.h"

// clang-format off
#define RECORD message
static const field hello_fields[] = {
    FLAG(hello.spectator),
    FLAG(hello.bot),
    NUMBER(hello.chassis, 0, CHASSIS_COUNT - 1),
    TEXT(hello.name),
    TEXT(hello.host_token),
    TEXT(hello.password),
    FLAG(hello.returning),
    BYTES(hello.ticket),
    NUMBER(hello.livery.paint, 0, PAINT_COUNT - 1),
    NUMBER(hello.livery.head, 0, HEAD_COUNT - 1),
};
#define TITLE(index) TEXT(welcome.mode.team_titles[index])
_Static_assert(TEAMS_MAX == 8, "send each team's title");
static const field welcome_fields[] = {
    TICK(welcome.first_tick),
    FLAG(welcome.spectator),
    FLAG(welcome.sidelined),
    TICK(welcome.delay),
    TEXT(welcome.server_name),
    TEXT(welcome.mode.name),
    TEXT(welcome.mode.title),
    TEXT(welcome.mode.goal),
    FLAG(welcome.mode.practice),
    TEXT(welcome.mode.start_call),
    TEXT(welcome.mode.out_notice),
    TEXT(welcome.mode.music),
    NUMBER(welcome.mode.teams, 0, TEAMS_MAX),
    NUMBER(welcome.mode.counters, 0, COUNTERS_ALL),
    FLAG(welcome.mode.one_life),
    FLAG(welcome.mode.plays_for_goal),
    TITLE(0), TITLE(1), TITLE(2), TITLE(3), TITLE(4), TITLE(5), TITLE(6), TITLE(7),
    NUMBER(welcome.entity_slots, 1, ENTITY_SLOTS_MAX),
    NUMBER(welcome.map_size, 1, MAP_PACK_SIZE_MAX),
    FLAG(welcome.lockstep),
    FLAG(welcome.last_round),
    BYTES(welcome.map_hash),
#define RULE(name, ...) NUMBER(welcome.rules.name, 0, INT32_MAX),
    RULES(RULE)
#undef RULE
};
static const field progress_fields[] = {
    TICK(progress.first_tick),
    NUMBER(progress.offset, 0, MAP_PACK_SIZE_MAX),
};
static const field turn_fields[] = {TICK(progress.first_tick)};
static const field say_fields[] = {FLAG(chat.team_only), TEXT(chat.text)};
static const field chat_fields[] = {ID(chat.from), FLAG(chat.team_only), TEXT(chat.name), TEXT(chat.text)};
static const field pause_fields[] = {FLAG(paused)};
static const field role_fields[] = {FLAG(spectator)};
static const field refusal_fields[] = {NUMBER(refusal.reason, 0, DISCONNECT_COUNT - 1), TEXT(refusal.text)};
#undef RECORD
// clang-format on

const schema message_schemas[MESSAGE_TYPE_COUNT] = {
    [MESSAGE_HELLO] = SCHEMA(hello_fields),     [MESSAGE_FETCH] = SCHEMA(progress_fields),
    [MESSAGE_READY] = SCHEMA(progress_fields),  [MESSAGE_SAY] = SCHEMA(say_fields),
    [MESSAGE_WELCOME] = SCHEMA(welcome_fields), [MESSAGE_CHUNK] = SCHEMA(progress_fields),
    [MESSAGE_CHAT] = SCHEMA(chat_fields),       [MESSAGE_PAUSE] = SCHEMA(pause_fields),
    [MESSAGE_ROLE] = SCHEMA(role_fields),       [MESSAGE_TURN] = SCHEMA(turn_fields),
    [MESSAGE_ANSWER] = SCHEMA(turn_fields),     [MESSAGE_REFUSAL] = SCHEMA(refusal_fields),
    [MESSAGE_SOCIAL] = SCHEMA(turn_fields),
};

void message_send(transport *net, int peer, const message *sent) {
    static const message blank;
    uint8_t buffer[MESSAGE_SIZE_MAX];
    bit_writer out = bits_writer(buffer, sizeof buffer);
    bits_write(&out, sent->type, 8);
    schema_write(&out, &message_schemas[sent->type], sent, &blank);
    bits_finish(&out, buffer);
    bits_write_bytes(&out, sent->chunk, sent->chunk_size);
    net->send(net, peer, CHANNEL_RELIABLE, buffer, bits_finish(&out, buffer));
}

bool message_read(const uint8_t *data, size_t size, message *received) {
    bit_reader in = bits_reader(data, size);
    uint32_t type = bits_read(&in, 8);
    if (type >= MESSAGE_TYPE_COUNT)
        return false;
    memset(received, 0, sizeof *received);
    received->type = (message_type)type;
    schema_read(&in, &message_schemas[type], received);
    if (type == MESSAGE_CHUNK || type == MESSAGE_TURN || type == MESSAGE_ANSWER ||
        type == MESSAGE_SOCIAL) {
        received->chunk_size = bits_unread(&in);
        received->chunk = data + size - received->chunk_size;
        return !in.failed && received->chunk_size <= MAP_CHUNK_SIZE;
    }
    return bits_read_whole(&in) &&
           (type != MESSAGE_WELCOME || rules_in_range(&received->welcome.rules));
}

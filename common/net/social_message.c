#include "common/net/social_message.h"

#include <string.h>

enum { SOCIAL_SIZE_MAX = 2 * sizeof(social_message) };

// clang-format off
#define RECORD social_message
static const field callout_fields[] = {
    NUMBER(callout.kind, 0, CALLOUT_KIND_COUNT - 1),
    ID(callout.from),
    NUMBER(callout.team, 0, TEAM_LAST),
    ID(callout.target),
    POINT(callout.place, 0),
    TEXT(callout.name),
};
static const field card_fields[] = {NUMBER(card, 1, BALLOT_CARDS_MAX)};
static const field answer_fields[] = {ID(kick.number), NUMBER(kick.answer, KICK_YES, KICK_NO)};
static const field report_fields[] = {ID(report.reader), NUMBER(report.count, 0, REPORT_ROWS_MAX)};
static const field ballot_fields[] = {
    NUMBER(ballot.count, 0, BALLOT_CARDS_MAX),
    NUMBER(ballot.leader, 0, BALLOT_CARDS_MAX),
    NUMBER(ballot.voters, 0, VOTERS_MAX),
    NUMBER(ballot.voted, 0, VOTERS_MAX),
    NUMBER(ballot.seconds_left, 0, POLL_SECONDS_MAX),
    FLAG(ballot.may_vote),
    NUMBER(ballot.chosen, 0, BALLOT_CARDS_MAX),
};
static const field sketch_fields[] = {
    NUMBER(sketch.card, 1, BALLOT_CARDS_MAX),
    NUMBER(sketch.size.x, 0, SKETCH_SIZE_MAX),
    NUMBER(sketch.size.y, 0, SKETCH_SIZE_MAX),
};
static const field poll_fields[] = {
    ID(kick.number),
    TEXT(kick.target),
    TEXT(kick.caller),
    NUMBER(kick.yes, 0, VOTERS_MAX),
    NUMBER(kick.needed, 0, VOTERS_MAX),
    NUMBER(kick.seconds_left, 0, POLL_SECONDS_MAX),
    FLAG(kick.may_vote),
    NUMBER(kick.answer, 0, KICK_NO),
};
static const field idle_fields[] = {NUMBER(idle.seconds_left, 0, POLL_SECONDS_MAX), FLAG(idle.is_benched)};
#undef RECORD

#define RECORD report_row
#define COUNT(member) NUMBER(member, 0, SCORE_MAX)
static const field row_fields[] = {
    NUMBER(rank, 0, ENTITY_SLOTS_MAX),
    COUNT(kills), COUNT(captures), COUNT(zones), COUNT(revivals),
    NUMBER(award, 0, STAT_COUNT - 1),
    COUNT(amount), COUNT(wins),
    NUMBER(modules, 0, MODULES_ALL),
    TEXT(name),
};
#undef RECORD

#define RECORD ballot_card
static const field ballot_card_fields[] = {
    TEXT(mode), TEXT(goal), TEXT(map),
    FLAG(is_repeat),
    NUMBER(votes, 0, VOTERS_MAX),
};
#undef RECORD

const schema social_schemas[SOCIAL_TYPE_COUNT] = {
    [SOCIAL_CALLOUT] = SCHEMA(callout_fields),
    [SOCIAL_CARD] = SCHEMA(card_fields),
    [SOCIAL_KICK_ANSWER] = SCHEMA(answer_fields),
    [SOCIAL_REPORT] = SCHEMA(report_fields),
    [SOCIAL_BALLOT] = SCHEMA(ballot_fields),
    [SOCIAL_SKETCH] = SCHEMA(sketch_fields),
    [SOCIAL_KICK_POLL] = SCHEMA(poll_fields),
    [SOCIAL_IDLE] = SCHEMA(idle_fields),
};
const schema report_row_schema = SCHEMA(row_fields), ballot_card_schema = SCHEMA(ballot_card_fields);
// clang-format on

void social_message_send(transport *net, int peer, int32_t first_tick, const social_message *sent) {
    static const social_message blank;
    uint8_t buffer[SOCIAL_SIZE_MAX];
    bit_writer out = bits_writer(buffer, sizeof buffer);
    bits_write(&out, sent->type, 8);
    schema_write(&out, &social_schemas[sent->type], sent, &blank);
    for (int i = 0; sent->type == SOCIAL_REPORT && i < sent->report.count; i++) {
        schema_write(&out, &standing_schema, &sent->report.rows[i].standing, &blank);
        schema_write(&out, &report_row_schema, &sent->report.rows[i], &blank);
    }
    for (int i = 0; sent->type == SOCIAL_BALLOT && i < sent->ballot.count; i++)
        schema_write(&out, &ballot_card_schema, &sent->ballot.cards[i], &blank);
    for (int i = 0; sent->type == SOCIAL_SKETCH && i < sent->sketch.size.x * sent->sketch.size.y;
         i++)
        bits_write_up_to(&out, sent->sketch.kinds[i], CELL_KIND_COUNT - 1);
    message_send(net, peer,
                 &(message){MESSAGE_SOCIAL, .progress.first_tick = first_tick, .chunk = buffer,
                            .chunk_size = bits_finish(&out, buffer)});
}

bool social_message_read(const message *carrier, social_message *received) {
    bit_reader in = bits_reader(carrier->chunk, carrier->chunk_size);
    uint32_t type = bits_read(&in, 8);
    if (type >= SOCIAL_TYPE_COUNT)
        return false;
    memset(received, 0, sizeof *received);
    received->type = (social_type)type;
    schema_read(&in, &social_schemas[type], received);
    for (int i = 0; type == SOCIAL_REPORT && i < received->report.count; i++) {
        schema_read(&in, &standing_schema, &received->report.rows[i].standing);
        schema_read(&in, &report_row_schema, &received->report.rows[i]);
    }
    for (int i = 0; type == SOCIAL_BALLOT && i < received->ballot.count; i++)
        schema_read(&in, &ballot_card_schema, &received->ballot.cards[i]);
    map_sketch *sketch = &received->sketch;
    for (int i = 0; type == SOCIAL_SKETCH && i < sketch->size.x * sketch->size.y; i++)
        sketch->kinds[i] = (uint8_t)bits_read_up_to(&in, CELL_KIND_COUNT - 1);
    const ballot *ballot = &received->ballot;
    return bits_read_whole(&in) &&
           (type != SOCIAL_BALLOT || int_max(ballot->leader, ballot->chosen) <= ballot->count);
}

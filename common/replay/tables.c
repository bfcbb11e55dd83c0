#include "common/replay/tables.h"

#include <assert.h>
#include <string.h>

#include "common/map/live_terrain.h"

static_assert(FIXED_ONE == 1024 && ANGLE_TURN == 4096 && TICK_HZ == 60,
              "these are the format's units: convert to them");

static const char *const orb_words[] = {"none", ORBS(CONTENT_NAME)};
#define CELL_WORD(kind, name, ...) name,
static const char *const cell_words[] = {CELL_KINDS(CELL_WORD)};
static const char *const status_words[] = {
    "dead",   "bot",      "stunned",   "chasing", "winding_up", "dashing", "shielded", "npc",
    "slowed", "frozen",   "releasing", "pulled",  "immune",     "aiming",  "shoved",   "recovering",
    "hidden", "carrying", "escorted",  "downed",  "out",        "unarmed"};
static_assert((1 << COUNT_OF(status_words)) - 1 == STATUS_ALL, "name the new status");

static const char *const piece_flag_words[] = {"idle", "nearby", "away", "contested"};
static_assert((1 << COUNT_OF(piece_flag_words)) - 1 == PIECE_FLAGS_ALL, "name the new flag");
static_assert(SQUAD_FIRST == 10, "the format numbers squads from here: convert to it");

static const char *const button_words[] = {"fire", "dash", "swing", "autofire", "charge"};
static_assert((1 << COUNT_OF(button_words)) - 1 == BUTTONS_ALL, "name the new button");
static const char *const order_words[] = {"none", "goto", "action", "stop"};
static_assert(COUNT_OF(order_words) == ORDER_COUNT, "name the new order");

// clang-format off
#define VOCABULARY(name, words) {name, words, COUNT_OF(words)}
const vocabulary replay_vocabularies[VOCABULARY_COUNT] = {
    [WORDS_KIND] = {"kind", kind_names, KIND_PIECE}, /* Pieces have a table of their own. */
    [WORDS_TEAM] = {"team", team_names, TEAM_COUNT},
    [WORDS_STATUS] = VOCABULARY("status", status_words),
    [WORDS_ORB] = VOCABULARY("orb", orb_words),
    [WORDS_PHASE] = VOCABULARY("phase", phase_names),
    [WORDS_OUTCOME] = VOCABULARY("outcome", outcome_names),
    [WORDS_SHOT] = VOCABULARY("shot", shot_names),
    [WORDS_EVENT] = VOCABULARY("event", event_names),
    [WORDS_ACTION] = VOCABULARY("action", action_names),
    [WORDS_CHASSIS] = VOCABULARY("chassis", chassis_names),
    [WORDS_PAINT] = VOCABULARY("paint", paint_names),
    [WORDS_HEAD] = VOCABULARY("head", head_names),
    [WORDS_PIECE] = VOCABULARY("piece", piece_kind_names),
    [WORDS_LOOK] = VOCABULARY("look", piece_look_names),
    [WORDS_PIECE_FLAG] = VOCABULARY("piece_flag", piece_flag_words),
    [WORDS_MODULE] = VOCABULARY("module", module_names),
    [WORDS_CALLOUT] = VOCABULARY("callout", callout_names),
    [WORDS_STAT] = VOCABULARY("stat", stat_names),
    [WORDS_BUTTON] = VOCABULARY("button", button_words),
    [WORDS_ORDER] = VOCABULARY("order", order_words),
    [WORDS_ABILITY] = VOCABULARY("ability", ability_names),
    [WORDS_CELL] = VOCABULARY("cell", cell_words),
    VOCABULARY("objective", piece_change_names),
    VOCABULARY("blast", cause_names),
    VOCABULARY("spent", orb_words),
    VOCABULARY("enemy", enemy_names),
    VOCABULARY("pickup", pickup_names),
    VOCABULARY("kill", cause_names),
    VOCABULARY("refused", refusal_names),
    VOCABULARY("release", orb_words),
    VOCABULARY("fired", shot_names),
    VOCABULARY("wall_hit", shot_names),
};

const char *const column_type_names[COLUMN_TYPE_COUNT] = {
    "number", "id", "length", "angle", "ticks", "text", "flags", "word", "sort", "detail"};

enum { REACH = MAP_SIZE_MAX * FIXED_ONE - 1, AMOUNT_MAX = (1 << 20) - 1 };

/* These describe members of the type that ROW names where they are used. */
#define COLUMN(name, type, member, ...) {name, type, offsetof(ROW, member), __VA_ARGS__}
#define NUMBER(name, member, most) COLUMN(name, COLUMN_NUMBER, member, .high = most)
#define ID(name, member) COLUMN(name, COLUMN_ID, member, .high = ID_MAX)
#define LENGTH(name, member, most) COLUMN(name, COLUMN_LENGTH, member, .high = most)
#define PLACE(name, member) LENGTH(name, member, REACH)
#define SPEED(name, member) COLUMN(name, COLUMN_LENGTH, member, .low = -SHOT_SPEED_MAX, .high = SHOT_SPEED_MAX)
#define ANGLE(name, member) COLUMN(name, COLUMN_ANGLE, member, .high = ANGLE_TURN - 1)
#define TICKS(name, member, most) COLUMN(name, COLUMN_TICKS, member, .high = most)
#define TEXT(name, member) COLUMN(name, COLUMN_TEXT, member, .high = sizeof((ROW *)0)->member)
#define WORD(name, member, which) COLUMN(name, COLUMN_WORD, member, .words = which)
#define TEAM(name, member) COLUMN(name, COLUMN_WORD, member, SQUAD_FIRST, TEAM_LAST, WORDS_TEAM)

#define ROW replay_head
static const column match_columns[] = {
    TICKS("tick", tick, TICK_MAX),
    NUMBER("seconds_left", match.seconds_left, 86400),
    WORD("phase", match.phase, WORDS_PHASE),
    NUMBER("players", match.players, ENTITY_SLOTS_MAX),
    NUMBER("score_a", match.scores[0], SCORE_MAX),
    NUMBER("score_b", match.scores[1], SCORE_MAX),
    NUMBER("score_c", match.scores[2], SCORE_MAX),
    NUMBER("score_d", match.scores[3], SCORE_MAX),
    NUMBER("score_e", match.scores[4], SCORE_MAX),
    NUMBER("score_f", match.scores[5], SCORE_MAX),
    NUMBER("score_g", match.scores[6], SCORE_MAX),
    NUMBER("score_h", match.scores[7], SCORE_MAX),
    NUMBER("wave", match.wave, WAVE_MAX),
    NUMBER("enemies", match.enemies, ENTITY_SLOTS_MAX),
    NUMBER("reserves", match.reserves, SCORE_MAX),
    NUMBER("high_score", match.high_score, SCORE_MAX),
    NUMBER("boss_phase", match.boss_phase, BOSS_PHASES),
    NUMBER("boss_health", match.boss_health, FIXED_ONE),
    ID("viewpoint", viewpoint),
    WORD("outcome", match.outcome.kind, WORDS_OUTCOME),
    TEAM("winning_team", match.outcome.team),
    ID("winner", match.outcome.player),
    NUMBER("overtime", match.overtime, 1),
    NUMBER("score_limit", match.score_limit, SCORE_MAX),
    NUMBER("has_inputs", has_inputs, 1),
    NUMBER("restarts", restarts, 1),
};
#undef ROW

/* The columns that change most often come first, because the mask of changes in the first seven
 * takes one byte. */
#define ROW replay_entity
static const column entity_columns[] = {
    PLACE("x", state.pose.position.x),
    PLACE("y", state.pose.position.y),
    SPEED("vx", state.pose.velocity.x),
    SPEED("vy", state.pose.velocity.y),
    ANGLE("heading", state.pose.heading),
    ANGLE("orb_bearing", state.orb.bearing),
    NUMBER("power", state.power, SHOT_POWER_FULL),
    COLUMN("status", COLUMN_FLAGS, state.status, .words = WORDS_STATUS),
    NUMBER("health", state.health, AMOUNT_MAX),
    NUMBER("walking", intent.walking, 1),
    NUMBER("goal_column", intent.goal.x, MAP_SIZE_MAX - 1),
    NUMBER("goal_row", intent.goal.y, MAP_SIZE_MAX - 1),
    ID("target", intent.target),
    WORD("action", intent.action, WORDS_ACTION),
    ID("id", state.id),
    COLUMN("kind", COLUMN_SORT, state.kind, .words = WORDS_KIND),
    COLUMN("type", COLUMN_DETAIL, state.type, .high = 0),
    TEAM("team", state.team),
    NUMBER("lives", state.spawn_count, SPAWN_COUNT_MASK),
    WORD("orb", state.orb.kind, WORDS_ORB),
    NUMBER("boosters", state.boosters, BOOSTERS_MAX),
    ID("owner", state.owner),
    LENGTH("half_size", intent.half_size, 16 * FIXED_ONE),
    WORD("chassis", state.chassis, WORDS_CHASSIS),
    COLUMN("modules", COLUMN_FLAGS, state.modules, .words = WORDS_MODULE),
    NUMBER("orb_spent", state.orb.spent, ORB_ENERGY),
    NUMBER("sprite", state.sprite, SPRITES_MAX),
    NUMBER("own_health", state.own_health, AMOUNT_MAX),
};
static const column piece_columns[] = {
    PLACE("x", state.pose.position.x),
    PLACE("y", state.pose.position.y),
    SPEED("vx", state.pose.velocity.x),
    SPEED("vy", state.pose.velocity.y),
    COLUMN("value", COLUMN_NUMBER, state.piece.value, .low = -PIECE_VALUE_MAX, .high = PIECE_VALUE_MAX),
    COLUMN("flags", COLUMN_FLAGS, state.piece.flags, .words = WORDS_PIECE_FLAG),
    ID("owner", state.owner),
    TEAM("team", state.team),
    WORD("rival", state.piece.rival, WORDS_TEAM),
    ID("id", state.id),
    COLUMN("kind", COLUMN_SORT, state.type, .words = WORDS_PIECE),
    WORD("look", state.piece.look, WORDS_LOOK),
    PLACE("half_width", state.piece.half_size.x),
    PLACE("half_height", state.piece.half_size.y),
    COLUMN("status", COLUMN_FLAGS, state.status, .words = WORDS_STATUS),
    NUMBER("moves", state.spawn_count, SPAWN_COUNT_MASK),
    NUMBER("sprite", state.sprite, SPRITES_MAX),
};
#undef ROW

#define ROW replay_shot
static const column shot_columns[] = {
    NUMBER("index", index, VOLLEY_SHOTS_MAX - 1),
    SPEED("vx", velocity.x),
    SPEED("vy", velocity.y),
    PLACE("end_x", end.x),
    PLACE("end_y", end.y),
    TICKS("life", life, SHOT_LIFE_MAX),
    NUMBER("hits_wall", hits_wall, 1),
    ID("volley", volley),
    TICKS("birth", birth, TICK_MAX),
    PLACE("x", origin.x),
    PLACE("y", origin.y),
    ID("owner", owner),
    TEAM("team", team),
    WORD("kind", kind, WORDS_SHOT),
    NUMBER("power", power, SHOT_POWER_FULL),
    LENGTH("half_size", half_size, 16 * FIXED_ONE),
};
#undef ROW

#define ROW standing
static const column standing_columns[] = {
    ID("id", id),
    TEAM("team", team),
    COLUMN("status", COLUMN_FLAGS, status, .words = WORDS_STATUS),
    NUMBER("score", score, SCORE_MAX),
    NUMBER("deaths", deaths, SCORE_MAX),
    NUMBER("assists", assists, ASSISTS_MAX),
    WORD("chassis", chassis, WORDS_CHASSIS),
};
#undef ROW

#define ROW replay_name
static const column name_columns[] = {
    ID("id", id),
    TEXT("name", text),
    WORD("paint", livery.paint, WORDS_PAINT),
    WORD("head", livery.head, WORDS_HEAD),
};
#undef ROW

#define ROW event
static const column event_columns[] = {
    COLUMN("type", COLUMN_SORT, type, .words = WORDS_EVENT),
    PLACE("x", position.x),
    PLACE("y", position.y),
    ID("actor", actor),
    ID("subject", subject),
    NUMBER("amount", amount, AMOUNT_MAX),
    COLUMN("detail", COLUMN_DETAIL, detail, .high = ANGLE_TURN - 1),
    TICKS("tick", tick, TICK_MAX),
    ID("volley", volley),
    NUMBER("shot", shot, VOLLEY_SHOTS_MAX - 1),
    TEAM("actor_team", actor_team),
    TEAM("subject_team", subject_team),
};
#undef ROW

#define ROW replay_chat
static const column chat_columns[] = {
    ID("from", from),
    NUMBER("team_only", team_only, 1),
    TEXT("name", name),
    TEXT("text", text),
};
#undef ROW

#define ROW replay_cell
static const column cell_columns[] = {
    NUMBER("column", at.x, MAP_SIZE_MAX - 1),
    NUMBER("row", at.y, MAP_SIZE_MAX - 1),
    COLUMN("kind", COLUMN_SORT, kind, .words = WORDS_CELL),
    NUMBER("has_tile", has_tile, 1),
    NUMBER("tile", ground, TILE_BITS_MAX),
};
#undef ROW

#define ROW callout
static const column callout_columns[] = {
    COLUMN("kind", COLUMN_SORT, kind, .words = WORDS_CALLOUT),
    ID("from", from),
    TEAM("team", team),
    ID("target", target),
    PLACE("x", place.x),
    PLACE("y", place.y),
    TEXT("name", name),
};
#undef ROW

#define ROW report_row
static const column report_columns[] = {
    ID("id", standing.id),
    TEXT("name", name),
    TEAM("team", standing.team),
    COLUMN("status", COLUMN_FLAGS, standing.status, .words = WORDS_STATUS),
    WORD("chassis", standing.chassis, WORDS_CHASSIS),
    NUMBER("rank", rank, ENTITY_SLOTS_MAX),
    NUMBER("score", standing.score, SCORE_MAX),
    NUMBER("kills", kills, SCORE_MAX),
    NUMBER("deaths", standing.deaths, SCORE_MAX),
    NUMBER("assists", standing.assists, ASSISTS_MAX),
    NUMBER("captures", captures, SCORE_MAX),
    NUMBER("zones", zones, SCORE_MAX),
    NUMBER("revivals", revivals, SCORE_MAX),
    WORD("award", award, WORDS_STAT),
    NUMBER("amount", amount, SCORE_MAX),
    NUMBER("wins", wins, SCORE_MAX),
};
#undef ROW

#define ROW replay_player
#define COOLDOWN(number, name, ...) TICKS(#name "_ends", cooldown_ends[number], INT32_MAX),
static const column player_columns[] = {
    TICKS("reload_ends", reload_ends, INT32_MAX),
    COLUMN("trigger", COLUMN_FLAGS, trigger, .words = WORDS_BUTTON),
    TICKS("charge", charge, AMOUNT_MAX),
    NUMBER("rank", rank, ENTITY_SLOTS_MAX),
    PLACE("eye_x", eye.x),
    PLACE("eye_y", eye.y),
    ID("id", id),
    TICKS("dash_ends", dash_ends, INT32_MAX),
    TICKS("respawn_ends", respawn_ends, INT32_MAX),
    ACTIONS(COOLDOWN)
    ID("watched", watched),
    COLUMN("forbidden", COLUMN_FLAGS, forbidden, .words = WORDS_ABILITY),
    COLUMN("offered", COLUMN_FLAGS, offered, .words = WORDS_MODULE),
    NUMBER("agent", is_agent, 1),
    TICKS("lag", lag, REPLAY_LAG_MAX),
    NUMBER("reward", reward, REWARD_MASK),
};
#undef ROW

#define ROW replay_input
static const column input_columns[] = {
    COLUMN("move_x", COLUMN_NUMBER, controls.move.x, .low = -MOVE_FULL, .high = MOVE_FULL),
    COLUMN("move_y", COLUMN_NUMBER, controls.move.y, .low = -MOVE_FULL, .high = MOVE_FULL),
    COLUMN("buttons", COLUMN_FLAGS, controls.buttons, .words = WORDS_BUTTON),
    NUMBER("range", controls.range, RANGE_MAX),
    WORD("order", controls.order, WORDS_ORDER),
    ANGLE("aim", controls.aim),
    ID("id", id),
    TICKS("rewind", controls.rewind, REWIND_TICKS_MAX),
    WORD("action", controls.action, WORDS_ACTION),
    ID("target", controls.target),
};
#undef ROW

#define ROW replay_tally
#define TALLY(name, place) COLUMN(name, COLUMN_NUMBER, parts[place], .low = INT32_MIN, .high = INT32_MAX)
static const column tally_columns[] = {
    ID("id", id),
    NUMBER("terminated", terminated, 1),
    TALLY("score", 0),
    TALLY("kills", 1),
    TALLY("deaths", 2),
    TALLY("damage_dealt", 3),
    TALLY("damage_taken", 4),
    TALLY("pickups", 5),
    TALLY("assists", 6),
    TALLY("team_score", 7),
    TALLY("rival_score", 8),
    TALLY("outlasted", 9),
    TALLY("wins", 10),
    TALLY("losses", 11),
    TALLY("script", 12),
};
#undef ROW

#define TABLE(name, columns, member, type, ...) \
    {name, columns, COUNT_OF(columns), offsetof(replay_frame, member), sizeof(type), __VA_ARGS__}
const table replay_tables[TABLE_COUNT] = {
    TABLE("match", match_columns, head, replay_head, 1, 0),
    TABLE("entities", entity_columns, entities, replay_entity, ENTITY_SLOTS_MAX, 1),
    TABLE("shots", shot_columns, shots, replay_shot, ROWS_MAX, 2),
    TABLE("standings", standing_columns, standings, standing, ENTITY_SLOTS_MAX, 1),
    TABLE("names", name_columns, names, replay_name, ENTITY_SLOTS_MAX, 1),
    TABLE("events", event_columns, events, event, 4 * ENTITY_SLOTS_MAX, 0),
    TABLE("chat", chat_columns, chat, replay_chat, REPLAY_CHAT_MAX, 0),
    TABLE("cells", cell_columns, cells, replay_cell, MAP_BREAKABLES_MAX + CELL_EDITS_MAX, 2),
    TABLE("pieces", piece_columns, pieces, replay_entity, ENTITY_SLOTS_MAX, 1),
    TABLE("callouts", callout_columns, callouts, callout, REPLAY_CHAT_MAX, 0),
    TABLE("report", report_columns, report, report_row, REPORT_ROWS_MAX, 0),
    TABLE("players", player_columns, players, replay_player, ENTITY_SLOTS_MAX, 1),
    TABLE("inputs", input_columns, inputs, replay_input, ENTITY_SLOTS_MAX, 1),
    TABLE("tallies", tally_columns, tallies, replay_tally, ENTITY_SLOTS_MAX, 0),
};
// clang-format on

static bool is_head(const table *table) {
    return table->offset == offsetof(replay_frame, head);
}

rows table_rows(const table *table, const replay_frame *frame) {
    rows list = {(uint8_t *)&frame->head, 1, 1};
    if (!is_head(table))
        memcpy(&list, (const char *)frame + table->offset, sizeof list);
    return list;
}

uint8_t *table_resize(const table *table, replay_frame *frame, int count) {
    rows list = table_rows(table, frame);
    if (is_head(table))
        return list.items;
    list.items = memory_reserve(list.items, &list.capacity, count, table->row_size);
    list.count = count;
    memcpy((char *)frame + table->offset, &list, sizeof list);
    return list.items;
}

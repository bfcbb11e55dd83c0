#include "client/bot/command_json.h"

#include <cJSON.h>
#include <math.h>
#include <string.h>

#include "common/base/text.h"

typedef struct parser {
    bot_input input;
    const tilemap *map;
    bool has_target;
} parser;

/* Returns NaN, which every range check refuses, unless `value` is a pair of numbers. */
static double coordinate(const cJSON *value, int index) {
    bool is_pair = cJSON_IsArray(value) && cJSON_GetArraySize(value) == 2;
    return is_pair ? cJSON_GetNumberValue(cJSON_GetArrayItem(value, index)) : NAN;
}

static bool read_cell(const parser *parser, const cJSON *value, cell *found, problem *why) {
    return bot_input_read_cell(parser->map, coordinate(value, 0), coordinate(value, 1), found, why);
}

static bool read_flag(const cJSON *value, problem *why) {
    return cJSON_IsBool(value) || FAIL(why, "expected true or false");
}

static bool read_button(parser *parser, const cJSON *value, button button, problem *why) {
    bot_input_press(&parser->input, button, cJSON_IsTrue(value));
    return read_flag(value, why);
}

static bool give_order(parser *parser, order given, problem *why) {
    if (parser->input.controls.order != ORDER_NONE)
        return FAIL(why, "a line may hold only one of goto, action and stop");
    parser->input.controls.order = (int32_t)given;
    return true;
}

static bool read_move(parser *parser, const cJSON *value, problem *why) {
    return bot_input_move(&parser->input, coordinate(value, 0), coordinate(value, 1), why);
}

static bool read_goto(parser *parser, const cJSON *value, problem *why) {
    return read_cell(parser, value, &parser->input.controls.goal, why) &&
           give_order(parser, ORDER_GOTO, why);
}

static bool read_aim(parser *parser, const cJSON *value, problem *why) {
    return bot_input_aim(&parser->input, coordinate(value, 0), coordinate(value, 1), why);
}

static bool read_fire(parser *parser, const cJSON *value, problem *why) {
    return read_button(parser, value, BUTTON_FIRE, why);
}

static bool read_autofire(parser *parser, const cJSON *value, problem *why) {
    return read_button(parser, value, BUTTON_AUTOFIRE, why);
}

static bool read_charge(parser *parser, const cJSON *value, problem *why) {
    return read_button(parser, value, BUTTON_CHARGE, why);
}

static bool read_module(parser *parser, const cJSON *value, problem *why) {
    return bot_input_choose_module(&parser->input, cJSON_GetStringValue(value), why);
}

static bool read_chassis(parser *parser, const cJSON *value, problem *why) {
    return bot_input_choose_chassis(&parser->input, cJSON_GetStringValue(value), why);
}

static bool read_swing(parser *parser, const cJSON *value, problem *why) {
    return read_button(parser, value, BUTTON_SWING, why);
}

static bool read_dash(parser *parser, const cJSON *value, problem *why) {
    return read_button(parser, value, BUTTON_DASH, why);
}

static bool read_throw(parser *parser, const cJSON *value, problem *why) {
    parser->input.throws = cJSON_IsTrue(value);
    return read_flag(value, why);
}

static bool read_action(parser *parser, const cJSON *value, problem *why) {
    if (!cJSON_IsString(value))
        return FAIL(why, "expected a name, such as \"stun\"");
    return TEXT_TO_ROW(value->valuestring, action_names, ACTION_COUNT,
                       &parser->input.controls.action, why) &&
           give_order(parser, ORDER_ACTION, why);
}

static bool read_target(parser *parser, const cJSON *value, problem *why) {
    parser->has_target = true;
    return bot_input_read_id(cJSON_GetNumberValue(value), &parser->input.controls.target, why);
}

static bool read_stop(parser *parser, const cJSON *value, problem *why) {
    return cJSON_IsTrue(value) ? give_order(parser, ORDER_STOP, why) : read_flag(value, why);
}

static bool read_say(parser *parser, const cJSON *value, problem *why) {
    return bot_input_say(&parser->input, cJSON_GetStringValue(value), why);
}

static bool read_team_only(parser *parser, const cJSON *value, problem *why) {
    parser->input.team_only = cJSON_IsTrue(value);
    return read_flag(value, why);
}

static bool call(parser *parser, callout made, problem *why) {
    if (parser->input.calls)
        return FAIL(why, "a line may hold only one of ping and emote");
    parser->input.callout = made;
    return parser->input.calls = true;
}

static bool read_ping(parser *parser, const cJSON *value, problem *why) {
    if (cJSON_IsString(value) && strcmp(value->valuestring, callout_names[CALLOUT_HELP]) == 0)
        return call(parser, (callout){.kind = CALLOUT_HELP}, why);
    if (!cJSON_IsArray(value))
        return FAIL(why, "expected a place as [x, y], or \"help\"");
    cell at;
    return read_cell(parser, value, &at, why) &&
           call(parser,
                (callout){CALLOUT_PLACE, .place = {(fixed)(coordinate(value, 0) * FIXED_ONE),
                                                   (fixed)(coordinate(value, 1) * FIXED_ONE)}},
                why);
}

static bool read_emote(parser *parser, const cJSON *value, problem *why) {
    int emote;
    if (!cJSON_IsString(value))
        return FAIL(why, "expected a name, such as \"thanks\"");
    return TEXT_TO_ROW(value->valuestring, callout_names + FIRST_EMOTE, EMOTE_COUNT, &emote, why) &&
           call(parser, (callout){.kind = FIRST_EMOTE + emote}, why);
}

static bool read_path(parser *parser, const cJSON *value, problem *why) {
    parser->input.asks_path = true;
    return read_cell(parser, value, &parser->input.path_goal, why);
}

static bool read_from(parser *parser, const cJSON *value, problem *why) {
    parser->input.path_has_start = true;
    return read_cell(parser, value, &parser->input.path_start, why);
}

static const struct {
    const char *name;
    bool (*read)(parser *parser, const cJSON *value, problem *why);
} keys[] = {
    {"move", read_move},       {"goto", read_goto},           {"aim", read_aim},
    {"fire", read_fire},       {"swing", read_swing},         {"dash", read_dash},
    {"action", read_action},   {"target", read_target},       {"stop", read_stop},
    {"say", read_say},         {"team_only", read_team_only}, {"path", read_path},
    {"from", read_from},       {"autofire", read_autofire},   {"charge", read_charge},
    {"chassis", read_chassis}, {"throw", read_throw},         {"ping", read_ping},
    {"emote", read_emote},     {"module", read_module},
};

static bool read_object(parser *parser, const cJSON *object, problem *why) {
    bool seen[COUNT_OF(keys)] = {0};
    for (const cJSON *value = object->child; value; value = value->next) {
        int key;
        if (!TEXT_TO_ROW(value->string, keys, COUNT_OF(keys), &key, why)) {
            problem_locate(why, "unknown command");
            return false;
        }
        if (seen[key] ? FAIL(why, "it is given twice") : keys[key].read(parser, value, why)) {
            seen[key] = true;
            continue;
        }
        problem_locate(why, "%s", keys[key].name);
        return false;
    }
    input *controls = &parser->input.controls;
    bool pings = parser->input.calls && parser->input.callout.kind == CALLOUT_PLACE;
    parser->input.callout.target = pings && parser->has_target ? controls->target : 0;
    if (controls->order == ORDER_ACTION ? !parser->has_target : parser->has_target && !pings)
        return FAIL(why, "action and target go together, as in {\"action\":\"stun\",\"target\":9}");
    if (parser->input.path_has_start && !parser->input.asks_path)
        return FAIL(why, "from goes with path, as in {\"path\":[9,2],\"from\":[1,1]}");
    if (controls->order != ORDER_NONE)
        controls->move = (vec2){0};
    return true;
}

bool command_json_apply(bot_input *result, const char *line, size_t length, const tilemap *map,
                        problem *why) {
    if (strlen(line) != length)
        return FAIL(why, "column %zu: a line may not hold a NUL byte", strlen(line) + 1);
    const char *end = line;
    cJSON *object = cJSON_ParseWithOpts(line, &end, true);
    if (!object)
        return FAIL(
            why, "column %td: this is not JSON; write one object a line, such as {\"move\":[1,0]}",
            end - line + 1);
    parser parser = {bot_input_held(result), .map = map};
    bool valid = cJSON_IsObject(object) ? read_object(&parser, object, why)
                                        : FAIL(why, "expected an object, such as {\"move\":[1,0]}");
    cJSON_Delete(object);
    if (valid)
        *result = parser.input;
    return valid;
}

bool command_json_recognise(const char *line, size_t length) {
    cJSON *object = strlen(line) == length ? cJSON_ParseWithOpts(line, NULL, true) : NULL;
    bool recognised = cJSON_IsObject(object) && cJSON_GetArraySize(object) == 0;
    for (int i = 0; cJSON_IsObject(object) && i < COUNT_OF(keys); i++)
        recognised |= cJSON_HasObjectItem(object, keys[i].name) != 0;
    /* All that a program is sent has a `type`, and some of it has a command's keys as well. */
    recognised &= !cJSON_HasObjectItem(object, "type");
    cJSON_Delete(object);
    return recognised;
}

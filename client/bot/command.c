#include "client/bot/command.h"

#include <cJSON.h>
#include <math.h>
#include <string.h>

#include "common/base/text.h"

typedef struct parse {
    bot_orders orders;
    const tilemap *map;
    bool has_target;
} parse;

/* NaN, which is in no range, unless `value` is a pair of numbers. */
static double coordinate(const cJSON *value, int index) {
    bool is_pair = cJSON_IsArray(value) && cJSON_GetArraySize(value) == 2;
    return is_pair ? cJSON_GetNumberValue(cJSON_GetArrayItem(value, index)) : NAN;
}

static bool read_cell(const parse *line, const cJSON *value, cell *found, problem *why) {
    return orders_read_cell(line->map, coordinate(value, 0), coordinate(value, 1), found, why);
}

static bool read_flag(const cJSON *value, problem *why) {
    return cJSON_IsBool(value) || FAIL(why, "expected true or false");
}

static bool read_button(parse *line, const cJSON *value, button which, problem *why) {
    orders_press(&line->orders, which, cJSON_IsTrue(value));
    return read_flag(value, why);
}

static bool give_order(parse *line, order given, problem *why) {
    if (line->orders.controls.order != ORDER_NONE)
        return FAIL(why, "a line may hold only one of goto, action and stop");
    line->orders.controls.order = (int32_t)given;
    return true;
}

static bool read_move(parse *line, const cJSON *value, problem *why) {
    return orders_move(&line->orders, coordinate(value, 0), coordinate(value, 1), why);
}

static bool read_goto(parse *line, const cJSON *value, problem *why) {
    return read_cell(line, value, &line->orders.controls.goal, why) &&
           give_order(line, ORDER_GOTO, why);
}

static bool read_aim(parse *line, const cJSON *value, problem *why) {
    return orders_aim(&line->orders, coordinate(value, 0), coordinate(value, 1), why);
}

static bool read_fire(parse *line, const cJSON *value, problem *why) {
    return read_button(line, value, BUTTON_FIRE, why);
}

static bool read_swing(parse *line, const cJSON *value, problem *why) {
    return read_button(line, value, BUTTON_SWING, why);
}

static bool read_dash(parse *line, const cJSON *value, problem *why) {
    return read_button(line, value, BUTTON_DASH, why);
}

static bool read_action(parse *line, const cJSON *value, problem *why) {
    if (!cJSON_IsString(value))
        return FAIL(why, "expected a name, such as \"stun\"");
    return TEXT_TO_ROW(value->valuestring, action_names, ACTION_COUNT,
                       &line->orders.controls.action, why) &&
           give_order(line, ORDER_ACTION, why);
}

static bool read_target(parse *line, const cJSON *value, problem *why) {
    line->has_target = true;
    return orders_read_id(cJSON_GetNumberValue(value), &line->orders.controls.target, why);
}

static bool read_stop(parse *line, const cJSON *value, problem *why) {
    return cJSON_IsTrue(value) ? give_order(line, ORDER_STOP, why) : read_flag(value, why);
}

static bool read_say(parse *line, const cJSON *value, problem *why) {
    return orders_say(&line->orders, cJSON_GetStringValue(value), why);
}

static bool read_team_only(parse *line, const cJSON *value, problem *why) {
    line->orders.team_only = cJSON_IsTrue(value);
    return read_flag(value, why);
}

static bool read_path(parse *line, const cJSON *value, problem *why) {
    line->orders.asks_path = true;
    return read_cell(line, value, &line->orders.path_goal, why);
}

static bool read_from(parse *line, const cJSON *value, problem *why) {
    line->orders.path_has_start = true;
    return read_cell(line, value, &line->orders.path_start, why);
}

static const struct {
    const char *name;
    bool (*read)(parse *line, const cJSON *value, problem *why);
} keys[] = {
    {"move", read_move},     {"goto", read_goto},           {"aim", read_aim},
    {"fire", read_fire},     {"swing", read_swing},         {"dash", read_dash},
    {"action", read_action}, {"target", read_target},       {"stop", read_stop},
    {"say", read_say},       {"team_only", read_team_only}, {"path", read_path},
    {"from", read_from},
};

static bool read_object(parse *line, const cJSON *object, problem *why) {
    bool seen[COUNT_OF(keys)] = {0};
    for (const cJSON *value = object->child; value; value = value->next) {
        int key;
        if (!TEXT_TO_ROW(value->string, keys, COUNT_OF(keys), &key, why)) {
            problem_locate(why, "unknown command");
            return false;
        }
        if (seen[key] ? FAIL(why, "it is given twice") : keys[key].read(line, value, why)) {
            seen[key] = true;
            continue;
        }
        problem_locate(why, "%s", keys[key].name);
        return false;
    }
    input *controls = &line->orders.controls;
    if (line->has_target != (controls->order == ORDER_ACTION))
        return FAIL(why, "action and target go together, as in {\"action\":\"stun\",\"target\":9}");
    if (line->orders.path_has_start && !line->orders.asks_path)
        return FAIL(why, "from goes with path, as in {\"path\":[9,2],\"from\":[1,1]}");
    if (controls->order != ORDER_NONE)
        controls->move = (vec2){0};
    return true;
}

bool command_apply(bot_orders *orders, const char *line, size_t length, const tilemap *map,
                   problem *why) {
    if (strlen(line) != length)
        return FAIL(why, "column %zu: a line may not hold a NUL byte", strlen(line) + 1);
    const char *end = line;
    cJSON *object = cJSON_ParseWithOpts(line, &end, true);
    if (!object)
        return FAIL(
            why, "column %td: this is not JSON; write one object a line, such as {\"move\":[1,0]}",
            end - line + 1);
    parse read = {orders_held(orders), .map = map};
    bool sound = cJSON_IsObject(object) ? read_object(&read, object, why)
                                        : FAIL(why, "expected an object, such as {\"move\":[1,0]}");
    cJSON_Delete(object);
    if (sound)
        *orders = read.orders;
    return sound;
}

bool command_recognise(const char *line, size_t length) {
    cJSON *object = strlen(line) == length ? cJSON_ParseWithOpts(line, NULL, true) : NULL;
    bool recognised = cJSON_IsObject(object) && cJSON_GetArraySize(object) == 0;
    for (int i = 0; cJSON_IsObject(object) && i < COUNT_OF(keys); i++)
        recognised |= cJSON_HasObjectItem(object, keys[i].name) != 0;
    cJSON_Delete(object);
    return recognised;
}

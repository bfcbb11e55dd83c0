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

static bool read_pair(const cJSON *value, double pair[2], problem *why) {
    enum { LARGEST = 2 * MAP_SIZE_MAX };
    bool sound = cJSON_IsArray(value) && cJSON_GetArraySize(value) == 2;
    for (int i = 0; i < 2 && sound; i++) {
        pair[i] = cJSON_GetNumberValue(cJSON_GetArrayItem(value, i));
        sound = fabs(pair[i]) <= LARGEST;
    }
    return sound || FAIL(why, "expected [x, y], two numbers from %d to %d", -LARGEST, LARGEST);
}

static bool read_flag(const cJSON *value, problem *why) {
    return cJSON_IsBool(value) || FAIL(why, "expected true or false");
}

static bool read_button(parse *line, const cJSON *value, int32_t which, problem *why) {
    int32_t *buttons = &line->orders.controls.buttons;
    *buttons = cJSON_IsTrue(value) ? *buttons | which : *buttons & ~which;
    return read_flag(value, why);
}

static bool give_order(parse *line, order given, problem *why) {
    if (line->orders.controls.order != ORDER_NONE)
        return FAIL(why, "a line may hold only one of goto, action and stop");
    line->orders.controls.order = (int32_t)given;
    return true;
}

static bool read_move(parse *line, const cJSON *value, problem *why) {
    double pair[2];
    if (!read_pair(value, pair, why))
        return false;
    double scale = MOVE_FULL / fmax(fmax(fabs(pair[0]), fabs(pair[1])), 1);
    line->orders.controls.move =
        (vec2){(int32_t)lround(pair[0] * scale), (int32_t)lround(pair[1] * scale)};
    return true;
}

static bool read_goto(parse *line, const cJSON *value, problem *why) {
    double pair[2];
    if (!read_pair(value, pair, why))
        return false;
    line->orders.controls.goal = (cell){(int32_t)floor(pair[0]), (int32_t)floor(pair[1])};
    if (!tilemap_contains(line->map, line->orders.controls.goal))
        return FAIL(why, "[%g, %g] is off the map, which is %d by %d cells", pair[0], pair[1],
                    line->map->width, line->map->height);
    return give_order(line, ORDER_GOTO, why);
}

static bool read_aim(parse *line, const cJSON *value, problem *why) {
    double pair[2];
    if (!read_pair(value, pair, why))
        return false;
    line->orders.aiming = true;
    line->orders.aim_point =
        (vec2){(fixed)lround(pair[0] * FIXED_ONE), (fixed)lround(pair[1] * FIXED_ONE)};
    return true;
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
    double id = cJSON_GetNumberValue(value);
    if (!(id >= 1 && id <= ID_MAX && id == floor(id)))
        return FAIL(why, "expected a character's id");
    line->orders.controls.target = (entity_id)id;
    line->has_target = true;
    return true;
}

static bool read_stop(parse *line, const cJSON *value, problem *why) {
    return cJSON_IsTrue(value) ? give_order(line, ORDER_STOP, why) : read_flag(value, why);
}

static bool read_say(parse *line, const cJSON *value, problem *why) {
    if (!cJSON_IsString(value) || strlen(value->valuestring) >= CHAT_SIZE)
        return FAIL(why, "expected a string of at most %d bytes", CHAT_SIZE - 1);
    text_clean(line->orders.say, CHAT_SIZE, value->valuestring);
    return true;
}

static bool read_team_only(parse *line, const cJSON *value, problem *why) {
    line->orders.team_only = cJSON_IsTrue(value);
    return read_flag(value, why);
}

static const struct {
    const char *name;
    bool (*read)(parse *line, const cJSON *value, problem *why);
} keys[] = {
    {"move", read_move},     {"goto", read_goto},           {"aim", read_aim},
    {"fire", read_fire},     {"swing", read_swing},         {"dash", read_dash},
    {"action", read_action}, {"target", read_target},       {"stop", read_stop},
    {"say", read_say},       {"team_only", read_team_only},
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
    parse read = {{input_held(&orders->controls), orders->aiming, .aim_point = orders->aim_point},
                  .map = map};
    bool sound = cJSON_IsObject(object) ? read_object(&read, object, why)
                                        : FAIL(why, "expected an object, such as {\"move\":[1,0]}");
    cJSON_Delete(object);
    if (sound)
        *orders = read.orders;
    return sound;
}

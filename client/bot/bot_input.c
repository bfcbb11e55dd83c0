#include "client/bot/bot_input.h"

#include <math.h>
#include <string.h>

#include "common/base/text.h"

static bool check_pair(double x, double y, problem *why) {
    enum { LARGEST = 2 * MAP_SIZE_MAX };
    return (fabs(x) <= LARGEST && fabs(y) <= LARGEST) ||
           FAIL(why, "expected [x, y], two numbers from %d to %d", -LARGEST, LARGEST);
}

static vec2 scaled(double x, double y, double scale) {
    return (vec2){(int32_t)lround(x * scale), (int32_t)lround(y * scale)};
}

bool bot_input_move(bot_input *self, double x, double y, problem *why) {
    if (!check_pair(x, y, why))
        return false;
    self->controls.move = scaled(x, y, MOVE_FULL / fmax(fmax(fabs(x), fabs(y)), 1));
    return true;
}

bool bot_input_aim(bot_input *self, double x, double y, problem *why) {
    if (!check_pair(x, y, why))
        return false;
    self->aiming = true;
    self->aim_point = scaled(x, y, FIXED_ONE);
    return true;
}

bool bot_input_say(bot_input *self, const char *text, problem *why) {
    if (!text || strlen(text) >= CHAT_SIZE)
        return FAIL(why, "expected a string of at most %d bytes", CHAT_SIZE - 1);
    text_clean(self->say, CHAT_SIZE, text);
    return true;
}

bool bot_input_choose_chassis(bot_input *self, const char *name, problem *why) {
    chassis_id chassis;
    if (!bot_input_read_chassis(name, &chassis, why))
        return false;
    self->controls.chassis = (int32_t)chassis + 1;
    return true;
}

bool bot_input_choose_module(bot_input *self, const char *name, problem *why) {
    int row;
    if (!name)
        return FAIL(why, "expected a name, such as \"fork\"");
    if (!TEXT_TO_ROW(name, module_names, MODULE_COUNT, &row, why))
        return false;
    self->controls.module = row + 1;
    return true;
}

void bot_input_press(bot_input *self, button button, bool held) {
    int32_t *buttons = &self->controls.buttons;
    *buttons = held ? *buttons | (int32_t)button : *buttons & ~(int32_t)button;
}

bool bot_input_read_cell(const tilemap *map, double x, double y, cell *found, problem *why) {
    if (!check_pair(x, y, why))
        return false;
    cell at = {(int32_t)floor(x), (int32_t)floor(y)};
    if (!tilemap_contains(map, at))
        return FAIL(why, "[%g, %g] is off the map, which is %d by %d cells", x, y, map->width,
                    map->height);
    *found = at;
    return true;
}

bool bot_input_read_chassis(const char *name, chassis_id *chassis, problem *why) {
    int row;
    if (!name)
        return FAIL(why, "expected a name, such as \"lancer\"");
    if (!TEXT_TO_ROW(name, chassis_names, CHASSIS_COUNT, &row, why))
        return false;
    *chassis = (chassis_id)row;
    return true;
}

bool bot_input_read_id(double number, entity_id *id, problem *why) {
    if (!(number >= 1 && number <= ID_MAX && number == floor(number)))
        return FAIL(why, "expected a character's id");
    *id = (entity_id)number;
    return true;
}

bot_input bot_input_held(const bot_input *self) {
    return (bot_input){input_held(&self->controls), self->aiming, .aim_point = self->aim_point};
}

void bot_input_send(bot_input *self, net_client *client, const view *view) {
    vec2 at = view->own.pose.position;
    if (self->aiming && !vec2_equal(self->aim_point, at))
        self->controls.aim = angle_towards(at, self->aim_point);
    if (self->aiming)
        self->controls.range = input_range(vec2_distance(at, self->aim_point));
    if (self->throws && view->own.body.status & STATUS_CARRYING) { /* A throw is a tap of swing. */
        input pressed = self->controls;
        pressed.buttons |= BUTTON_SWING;
        net_client_steer(client, &pressed);
    }
    net_client_steer(client, &self->controls);
    if (*self->say)
        net_client_say(client, self->say, self->team_only);
    if (self->calls)
        net_client_send_social(client, &(social_message){SOCIAL_CALLOUT, .callout = self->callout});
    *self = bot_input_held(self);
}

path bot_input_find_path(path_finder *finder, const terrain *terrain, cell from, cell to) {
    enum { CELLS_MAX = 8192 };
    path found =
        path_find(finder, terrain,
                  &(path_query){from, to, .max_visits = PATH_VISITS_PROMPT, .horizon = CELLS_MAX});
    if (found.result == PATH_FOUND && !cell_equal(found.cells[found.count - 1], to))
        found.result = PATH_PARTIAL;
    found.beyond = 0;
    return found;
}

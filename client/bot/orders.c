#include "client/bot/orders.h"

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

bool orders_move(bot_orders *orders, double x, double y, problem *why) {
    if (!check_pair(x, y, why))
        return false;
    orders->controls.move = scaled(x, y, MOVE_FULL / fmax(fmax(fabs(x), fabs(y)), 1));
    return true;
}

bool orders_aim(bot_orders *orders, double x, double y, problem *why) {
    if (!check_pair(x, y, why))
        return false;
    orders->aiming = true;
    orders->aim_point = scaled(x, y, FIXED_ONE);
    return true;
}

bool orders_say(bot_orders *orders, const char *text, problem *why) {
    if (!text || strlen(text) >= CHAT_SIZE)
        return FAIL(why, "expected a string of at most %d bytes", CHAT_SIZE - 1);
    text_clean(orders->say, CHAT_SIZE, text);
    return true;
}

void orders_press(bot_orders *orders, button which, bool held) {
    int32_t *buttons = &orders->controls.buttons;
    *buttons = held ? *buttons | (int32_t)which : *buttons & ~(int32_t)which;
}

bool orders_read_cell(const tilemap *map, double x, double y, cell *found, problem *why) {
    if (!check_pair(x, y, why))
        return false;
    cell at = {(int32_t)floor(x), (int32_t)floor(y)};
    if (!tilemap_contains(map, at))
        return FAIL(why, "[%g, %g] is off the map, which is %d by %d cells", x, y, map->width,
                    map->height);
    *found = at;
    return true;
}

bool orders_read_id(double number, entity_id *id, problem *why) {
    if (!(number >= 1 && number <= ID_MAX && number == floor(number)))
        return FAIL(why, "expected a character's id");
    *id = (entity_id)number;
    return true;
}

bot_orders orders_held(const bot_orders *orders) {
    return (bot_orders){input_held(&orders->controls), orders->aiming,
                        .aim_point = orders->aim_point};
}

void orders_send(bot_orders *orders, net_client *client, const view *view) {
    if (orders->aiming && !vec2_equal(orders->aim_point, view->own.pose.position))
        orders->controls.aim = angle_towards(view->own.pose.position, orders->aim_point);
    net_client_steer(client, &orders->controls);
    if (*orders->say)
        net_client_say(client, orders->say, orders->team_only);
    *orders = orders_held(orders);
}

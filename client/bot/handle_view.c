/* orbyard/bot.h: reading the view. */
#include <string.h>

#include "client/bot/handle.h"
#include "client/bot/terms.h"

#define ITEM(list, index) ((index) >= 0 && (index) < (list).count ? &(list).items[index] : NULL)

const orbyard_view *orbyard_bot_view(orbyard_bot *bot) {
    const view *view = bot_view(bot);
    if (!view)
        return NULL;
    if (!bot->is_shown) {
        sight_fill(&bot->shown, view, &bot->told);
        bot->shown.whole.match = net_client_get_status(bot->client)->matches;
    }
    bot->is_shown = true;
    return &bot->shown.whole;
}

static const orbyard_thing *entity_at(orbyard_bot *bot, entity_kind kind, int index) {
    return orbyard_bot_view(bot) ? ITEM(bot->shown.entities[kind], index) : NULL;
}

const orbyard_thing *orbyard_bot_character(orbyard_bot *bot, int index) {
    return entity_at(bot, KIND_CHARACTER, index);
}

const orbyard_thing *orbyard_bot_enemy(orbyard_bot *bot, int index) {
    return entity_at(bot, KIND_ENEMY, index);
}

const orbyard_thing *orbyard_bot_missile(orbyard_bot *bot, int index) {
    return entity_at(bot, KIND_MISSILE, index);
}

const orbyard_thing *orbyard_bot_pickup(orbyard_bot *bot, int index) {
    return entity_at(bot, KIND_PICKUP, index);
}

const orbyard_thing *orbyard_bot_projectile(orbyard_bot *bot, int index) {
    return orbyard_bot_view(bot) ? ITEM(bot->shown.projectiles, index) : NULL;
}

const orbyard_event *orbyard_bot_event(orbyard_bot *bot, int index) {
    return orbyard_bot_view(bot) ? ITEM(bot->shown.events, index) : NULL;
}

const orbyard_standing *orbyard_bot_standing(orbyard_bot *bot, int index) {
    return orbyard_bot_view(bot) ? ITEM(bot->shown.standings, index) : NULL;
}

const char *orbyard_bot_name(orbyard_bot *bot, int32_t id) {
    return bot_view(bot) ? view_name(bot_view(bot), id) : "";
}

double orbyard_bot_cooldown(orbyard_bot *bot, const char *what) {
    const view *view = bot_view(bot);
    for (int i = 0; view && what && i < COOLDOWN_COUNT; i++)
        if (strcmp(what, terms_cooldown_name(i)) == 0)
            return terms_cooldown(&view->own, i);
    return -1;
}

double orbyard_bot_rule(orbyard_bot *bot, const char *name) {
    const view *view = bot_view(bot);
    for (int i = 0; view && name && i < RULE_COUNT; i++)
        if (strcmp(name, rules_name(i)) == 0)
            return rules_value(view->rules, i);
    return -1;
}

const orbyard_path *orbyard_bot_path(orbyard_bot *bot, double from_x, double from_y, double to_x,
                                     double to_y) {
    const view *view = bot_view(bot);
    cell from, to;
    if (!view || !orders_read_cell(&view->terrain->map, from_x, from_y, &from, &bot->refusal) ||
        !orders_read_cell(&view->terrain->map, to_x, to_y, &to, &bot->refusal))
        return NULL;
    path found = terms_path(&bot->finder, view->terrain, from, to);
    if (found.result == PATH_NO_ROUTE)
        return NULL;
    bot->way_cells.count = 0;
    for (int i = 0; i < found.count; i++) {
        LIST_PUSH(bot->way_cells, found.cells[i].x);
        LIST_PUSH(bot->way_cells, found.cells[i].y);
    }
    bot->way = (orbyard_path){found.result == PATH_FOUND, path_length(&found), found.count,
                              bot->way_cells.items};
    return &bot->way;
}

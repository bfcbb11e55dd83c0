#include "client/bot/view_json.h"

#include <math.h>

#include "client/bot/units.h"
#include "client/bot/view_fields.h"
#include "client/link/own_entity.h"
#include "common/base/text.h"

static cJSON *create_object(const char *type) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "type", type);
    return object;
}

static cJSON *append_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

static void add_number(cJSON *object, const char *key, double value) {
    cJSON_AddNumberToObject(object, key, round(value * 1000) / 1000);
}

static void add_position(cJSON *object, vec2 position) {
    add_number(object, "x", units_cells(position.x));
    add_number(object, "y", units_cells(position.y));
}

static void add_motion(cJSON *object, vec2 position, vec2 velocity) {
    add_position(object, position);
    add_number(object, "vx", units_speed(velocity.x));
    add_number(object, "vy", units_speed(velocity.y));
}

static void add_team(cJSON *object, const view *view, entity_id id, int32_t team) {
    cJSON_AddStringToObject(object, "team", team_names[team]);
    if (view->own.standing.id)
        cJSON_AddBoolToObject(object, "hostile", view_is_opponent(view, id, team));
}

/* A welcome lasts, and broken cover comes back. */
static bool is_blocked_when_whole(const tilemap *map, cell at) {
    return cell_kind_has(cell_kinds[tilemap_kind(map, at)].whole, CELL_BLOCKS_WALKING);
}

cJSON *view_json_welcome(const view *view, bool lockstep) {
    const tilemap *map = &view->terrain->map;
    cJSON *welcome = create_object("welcome");
    if (view->own.standing.id)
        add_number(welcome, "id", view->own.standing.id);
    add_number(welcome, "tick_hz", TICK_HZ);
    cJSON_AddBoolToObject(welcome, "lockstep", lockstep);
    cJSON_AddStringToObject(welcome, "mode", view->mode->name);
    cJSON *map_object = cJSON_AddObjectToObject(welcome, "map");
    cJSON_AddStringToObject(map_object, "title", map->title);
    add_number(map_object, "width", map->width);
    add_number(map_object, "height", map->height);
    cJSON *rows = cJSON_AddArrayToObject(map_object, "rows");
    char row[MAP_SIZE_MAX + 1] = "";
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++)
            row[x] = is_blocked_when_whole(map, (cell){x, y}) ? '1' : '0';
        cJSON_AddItemToArray(rows, cJSON_CreateString(row));
    }
    cJSON *values = cJSON_AddObjectToObject(welcome, "rules");
    for (int i = 0; i < RULE_COUNT; i++)
        add_number(values, rules_name(i), rules_value(view->rules, i));
    return welcome;
}

static void describe_character(cJSON *object, const entity_state *character, const view *view) {
    add_number(object, "id", character->id);
    cJSON_AddStringToObject(object, "name", view_name(view, character->id));
    add_motion(object, character->pose.position, character->pose.velocity);
    add_number(object, "heading", units_radians(character->pose.heading));
    add_number(object, "hp", character->health);
    add_team(object, view, character->id, character->team);
    for (const status_field *flag = status_fields; flag < status_fields + STATUS_FIELD_COUNT;
         flag++)
        cJSON_AddBoolToObject(object, flag->name, (character->status & (int32_t)flag->bit) != 0);
    add_number(object, "charge", (double)character->power / SHOT_POWER_FULL);
    add_number(object, "boosters", character->boosters);
    if (character->orb.kind == ORB_NONE) {
        cJSON_AddNullToObject(object, "orb");
        return;
    }
    cJSON *orb = cJSON_AddObjectToObject(object, "orb");
    cJSON_AddStringToObject(orb, "kind", pickup_names[character->orb.kind]);
    add_number(orb, "bearing", units_radians(character->orb.bearing));
}

static void describe_self(cJSON *object, const view *view) {
    const own_state *own = &view->own;
    entity_state self = own_entity_state(own, view->rules);
    describe_character(object, &self, view);
    cJSON_AddBoolToObject(object, "walking", route_is_walking(&own->body.route));
    cJSON_AddItemToObject(object, "action",
                          own->target ? cJSON_CreateString(action_names[own->action])
                                      : cJSON_CreateNull());
    add_number(object, "target", own->target);
    add_number(object, "score", own->standing.score);
    add_number(object, "deaths", own->standing.deaths);
    add_number(object, "rank", own->rank);
    add_number(object, "respawn", units_seconds(own->respawn_ticks));
    cJSON *cooldowns = cJSON_AddObjectToObject(object, "cooldowns");
    for (int i = 0; i < COOLDOWN_COUNT; i++)
        add_number(cooldowns, view_fields_cooldown_name(i), view_fields_cooldown(own, i));
}

static void describe_entity(cJSON *object, const entity_state *entity, const view *view) {
    add_number(object, "id", entity->id);
    if (entity->kind == KIND_PICKUP) {
        cJSON_AddStringToObject(object, "kind", pickup_names[entity->type]);
        add_position(object, entity->pose.position);
        return;
    }
    add_motion(object, entity->pose.position, entity->pose.velocity);
    add_number(object, "heading", units_radians(entity->pose.heading));
    add_team(object, view, entity->kind == KIND_MISSILE ? entity->owner : entity->id, entity->team);
    if (entity->kind == KIND_MISSILE) {
        add_number(object, "owner", entity->owner);
        return;
    }
    cJSON_AddStringToObject(object, "kind", enemy_names[entity->type]);
    add_number(object, "hp", entity->health);
    cJSON_AddBoolToObject(object, "frozen", (entity->status & STATUS_FROZEN) != 0);
}

static void add_entities(cJSON *object, const view *view) {
    static const char *const keys[KIND_COUNT] = {"characters", "enemies", "missiles", "pickups"};
    cJSON *lists[KIND_COUNT];
    for (int kind = 0; kind < KIND_COUNT; kind++)
        lists[kind] = cJSON_AddArrayToObject(object, keys[kind]);
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *entity = &view->entities.items[i];
        if (entity->kind == KIND_CHARACTER)
            describe_character(append_object(lists[entity->kind]), entity, view);
        else
            describe_entity(append_object(lists[entity->kind]), entity, view);
    }
}

static void add_projectiles(cJSON *list, const view *view) {
    for (int i = 0; i < view->shots.count; i++) {
        const shot_state *shot = &view->shots.items[i];
        cJSON *object = append_object(list);
        cJSON_AddStringToObject(object, "kind", shot_names[shot->kind]);
        add_motion(object, shot->position, shot->velocity);
        add_number(object, "radius", units_cells(shot->half_size));
        add_number(object, "owner", shot->owner);
        add_team(object, view, shot->owner, shot->team);
    }
}

static void describe_match(cJSON *object, const view *view) {
    const match_state *match = &view->match;
    cJSON_AddStringToObject(object, "phase", phase_names[match->phase]);
    add_number(object, "seconds_left", match->seconds_left);
    add_number(object, "players", match->players);
    cJSON *scores = cJSON_AddObjectToObject(object, "scores");
    for (int i = 0; i < view_fields_score_count(view); i++)
        add_number(scores, team_names[TEAM_A + i], match->scores[i]);
    const char *winner = view_fields_winner(view);
    if (match->phase == PHASE_RESULTS)
        cJSON_AddItemToObject(object, "winner",
                              winner ? cJSON_CreateString(winner) : cJSON_CreateNull());
    add_number(object, "wave", match->wave);
    add_number(object, "enemies", match->enemies);
    add_number(object, "reserves", match->reserves);
    add_number(object, "high_score", match->high_score);
    add_number(object, "boss_phase", match->boss_phase);
    add_number(object, "boss_health", units_cells(match->boss_health));
}

static void add_standings(cJSON *list, const view *view) {
    const standing *rows = view->standings;
    for (const standing *row = rows; row < rows + STANDINGS_MAX && row->id; row++) {
        cJSON *object = append_object(list);
        add_number(object, "id", row->id);
        cJSON_AddStringToObject(object, "name", view_name(view, row->id));
        cJSON_AddStringToObject(object, "team", team_names[row->team]);
        add_number(object, "score", row->score);
        add_number(object, "deaths", row->deaths);
    }
}

cJSON *view_json_view(const view *view) {
    cJSON *object = create_object("view");
    add_number(object, "tick", view->tick);
    if (view->own.standing.id) {
        add_number(object, "lag", units_seconds(view->lag));
        describe_self(cJSON_AddObjectToObject(object, "self"), view);
    }
    add_entities(object, view);
    add_projectiles(cJSON_AddArrayToObject(object, "projectiles"), view);
    describe_match(cJSON_AddObjectToObject(object, "match"), view);
    add_standings(cJSON_AddArrayToObject(object, "standings"), view);
    return object;
}

cJSON *view_json_event(const view *view, const event *event) {
    cJSON *object = create_object(event_names[event->type]);
    add_number(object, "tick", event->tick);
    if (view_fields_event_in_view(event))
        add_position(object, event->position);
    add_number(object, "actor", event->actor);
    add_number(object, "subject", event->subject);
    if (event->type == EVENT_KILL)
        cJSON_AddStringToObject(object, "actor_name", view_name(view, event->actor));
    if (event->type == EVENT_KILL || event->type == EVENT_JOIN || event->type == EVENT_LEAVE)
        cJSON_AddStringToObject(object, "subject_name", view_name(view, event->subject));
    event_field field = view_fields_of_event(event);
    if (field.word)
        cJSON_AddStringToObject(object, field.key, field.word);
    else if (field.key)
        add_number(object, field.key, field.number);
    return object;
}

cJSON *view_json_chat(const message_chat *chat, int32_t tick) {
    cJSON *object = create_object("chat");
    add_number(object, "tick", tick);
    add_number(object, "actor", chat->from);
    cJSON_AddStringToObject(object, "name", chat->name);
    cJSON_AddStringToObject(object, "text", chat->text);
    cJSON_AddBoolToObject(object, "team_only", chat->team_only);
    return object;
}

static cJSON *pair_of(cell at) {
    return cJSON_CreateIntArray((int[]){at.x, at.y}, 2);
}

cJSON *view_json_path(cell from, cell to, const path *found) {
    static const char *const results[] = {
        [PATH_FOUND] = "found", [PATH_PARTIAL] = "partial", [PATH_NO_ROUTE] = "no_route"};
    int count = found->result == PATH_NO_ROUTE ? 0 : found->count;
    cJSON *object = create_object("path");
    cJSON_AddItemToObject(object, "from", pair_of(from));
    cJSON_AddItemToObject(object, "to", pair_of(to));
    cJSON_AddStringToObject(object, "result", results[found->result]);
    add_number(object, "length", count > 0 ? path_length(found) : 0);
    cJSON *cells = cJSON_AddArrayToObject(object, "cells");
    for (int i = 0; i < count; i++)
        cJSON_AddItemToArray(cells, pair_of(found->cells[i]));
    return object;
}

cJSON *view_json_error(const problem *why) {
    problem clean; /* The message may quote bytes that are not UTF-8. */
    text_clean(clean.text, sizeof clean.text, why->text);
    cJSON *object = create_object("error");
    cJSON_AddStringToObject(object, "message", clean.text);
    return object;
}

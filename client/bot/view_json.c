#include "client/bot/view_json.h"

#include "client/bot/json_parts.h"
#include "client/bot/view_fields.h"
#include "client/link/own_entity.h"
#include "common/ai/public_event.h"
#include "common/ai/units.h"
#include "common/base/text.h"
#include "common/game/visibility.h"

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

static void describe_character(cJSON *object, const entity_state *character, const view *view) {
    add_number(object, "id", character->id);
    cJSON_AddStringToObject(object, "name", view_name(view, character->id));
    add_motion(object, character->pose.position, character->pose.velocity);
    add_number(object, "heading", units_radians(character->pose.heading));
    cJSON_AddStringToObject(object, "chassis", chassis_names[character->chassis]);
    add_number(object, "hp", character->health);
    add_number(object, "max_hp", entity_full_health(character, view->rules));
    add_team(object, view, character->id, character->team);
    for (const status_field *flag = status_fields; flag < status_fields + STATUS_FIELD_COUNT;
         flag++)
        cJSON_AddBoolToObject(object, flag->name, (character->status & (int32_t)flag->bit) != 0);
    add_number(object, "charge", view_fields_charge(character));
    add_number(object, "revival", view_fields_revival(character));
    add_number(object, "boosters", character->boosters);
    cJSON *modules = cJSON_AddArrayToObject(object, "modules");
    for (int i = 0; character->modules && i < MODULE_COUNT; i++)
        if (module_set_has(character->modules, i))
            cJSON_AddItemToArray(modules, cJSON_CreateString(module_names[i]));
    if (character->orb.kind == ORB_NONE) {
        cJSON_AddNullToObject(object, "orb");
        return;
    }
    cJSON *orb = cJSON_AddObjectToObject(object, "orb");
    cJSON_AddStringToObject(orb, "kind", pickup_names[character->orb.kind]);
    add_number(orb, "bearing", units_radians(character->orb.bearing));
    add_number(orb, "energy", ORB_ENERGY - character->orb.spent);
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
    add_number(object, "watched", own->watched);
    add_number(object, "score", own->standing.score);
    add_number(object, "deaths", own->standing.deaths);
    add_number(object, "assists", own->standing.assists);
    add_number(object, "rank", own->rank);
    add_number(object, "respawn", units_seconds(own->respawn_ticks));
    cJSON_AddStringToObject(object, "next_chassis", chassis_names[own->next_chassis]);
    cJSON *offer = cJSON_AddArrayToObject(object, "offer");
    for (int i = 0; i < module_offer_count(&own->offer); i++)
        cJSON_AddItemToArray(offer,
                             cJSON_CreateString(module_names[module_offer_at(&own->offer, i)]));
    add_number(object, "offer_seconds", own->offer.seconds);
    cJSON *cooldowns = cJSON_AddObjectToObject(object, "cooldowns");
    for (int i = 0; i < COOLDOWN_COUNT; i++)
        add_number(cooldowns, view_fields_cooldown_name(i), view_fields_cooldown(own, i));
    cJSON *forbidden = cJSON_AddArrayToObject(object, "forbidden");
    for (ability each = 0; each < ABILITY_COUNT; each++)
        if (!body_may(&own->body, each))
            cJSON_AddItemToArray(forbidden, cJSON_CreateString(ability_names[each]));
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
    cJSON_AddBoolToObject(object, "aiming", (entity->status & STATUS_AIMING) != 0);
    cJSON_AddBoolToObject(object, "dashing", (entity->status & STATUS_DASHING) != 0);
    cJSON_AddBoolToObject(object, "shielded", (entity->status & STATUS_SHIELDED) != 0);
    cJSON_AddBoolToObject(object, "boss", entity_state_is_boss(entity));
}

static void add_entities(cJSON *object, const view *view) {
    static const char *const keys[KIND_PIECE] = {"characters", "enemies", "missiles", "pickups"};
    cJSON *lists[KIND_PIECE];
    for (int kind = 0; kind < KIND_PIECE; kind++)
        lists[kind] = cJSON_AddArrayToObject(object, keys[kind]);
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *entity = &view->entities.items[i];
        if (entity->kind == KIND_CHARACTER)
            describe_character(append_object(lists[entity->kind]), entity, view);
        else
            describe_entity(append_object(lists[entity->kind]), entity, view);
    }
}

/* Adds what only a piece that has a place on the map has. */
static void describe_place(cJSON *object, const orbyard_piece *piece, int32_t kind) {
    add_number(object, "x", piece->x);
    add_number(object, "y", piece->y);
    if (kind == PIECE_SIGN)
        return;
    add_number(object, "vx", piece->vx);
    add_number(object, "vy", piece->vy);
    add_number(object, "width", piece->width);
    add_number(object, "height", piece->height);
    cJSON_AddBoolToObject(object, "active", piece->active);
    add_number(object, "seconds", piece->seconds);
    if (kind == PIECE_ITEM) {
        add_number(object, "carrier", piece->carrier);
        cJSON_AddBoolToObject(object, "away", piece->away);
    }
    if (kind == PIECE_ZONE || piece->progress > 0)
        add_number(object, "progress", piece->progress);
    if (kind == PIECE_ZONE) {
        cJSON_AddStringToObject(object, "taker", piece->taker);
        cJSON_AddBoolToObject(object, "contested", piece->contested);
    }
}

static void describe_piece(cJSON *object, const entity_state *state, const view *view) {
    orbyard_piece piece = view_fields_of_piece(view, state);
    add_number(object, "id", piece.id);
    cJSON_AddStringToObject(object, "kind", piece.kind);
    cJSON_AddStringToObject(object, "look", piece.look);
    cJSON_AddStringToObject(object, "label", piece.label);
    cJSON_AddStringToObject(object, "team", piece.team);
    if (view->own.standing.id)
        cJSON_AddBoolToObject(object, "hostile", piece.hostile);
    if (state->type == PIECE_COUNTER)
        add_number(object, "value", piece.value);
    else if (state->type != PIECE_NOTICE)
        describe_place(object, &piece, state->type);
}

static void add_pieces(cJSON *object, const view *view) {
    static const char *const keys[PIECE_LIST_COUNT] = {"objectives", "hazards", "signs", "counters",
                                                       "notices"};
    cJSON *lists[PIECE_LIST_COUNT];
    for (int list = 0; list < PIECE_LIST_COUNT; list++)
        lists[list] = cJSON_AddArrayToObject(object, keys[list]);
    for (int i = 0; i < view->pieces.count; i++) {
        const entity_state *piece = &view->pieces.items[i];
        describe_piece(append_object(lists[view_fields_list_for(piece)]), piece, view);
    }
}

static void add_projectiles(cJSON *list, const view *view) {
    for (int i = 0; i < view->shots.count; i++) {
        const shot_state *shot = &view->shots.items[i];
        cJSON *object = append_object(list);
        cJSON_AddStringToObject(object, "kind", shot_names[shot->kind]);
        add_motion(object, shot->position, shot->velocity);
        add_number(object, "radius", units_cells(shot->half_size));
        add_number(object, "end_x", units_cells(shot->end.x));
        add_number(object, "end_y", units_cells(shot->end.y));
        add_number(object, "time_left", units_seconds(shot->ticks_left));
        add_number(object, "owner", shot->owner);
        add_team(object, view, shot->owner, shot->team);
    }
}

/* A player is told only of what is in view, so that its views do not grow with the map. */
static void add_damaged_cover(cJSON *list, const view *view) {
    const tilemap *map = &view->terrain->map;
    if (!tilemap_is_changed(map))
        return;
    box area = viewpoint_of_own(view->rules, &view->own).area;
    cell_box seen = view->own.standing.id ? (cell_box){cell_at(area.min), cell_at(area.max)}
                                          : (cell_box){.max = {map->width, map->height}};
    const cell_changes *changes = map->changes;
    for (int i = cell_changes_seek(changes, seen.min);
         i < changes->count && changes->items[i].y <= seen.max.y; i++) {
        const cell_change *change = &changes->items[i];
        const cell_kind_def *kind = &cell_kinds[change->kind];
        if ((int32_t)kind->whole == change->kind ||
            !cell_box_contains(seen, cell_change_at(change)))
            continue;
        cJSON *object = append_object(list);
        cJSON_AddStringToObject(object, "kind", kind->name);
        add_number(object, "x", change->x);
        add_number(object, "y", change->y);
    }
}

static void describe_match(cJSON *object, const view *view) {
    const match_state *match = &view->match;
    cJSON_AddStringToObject(object, "phase", phase_names[match->phase]);
    add_number(object, "seconds_left", match->seconds_left);
    cJSON_AddBoolToObject(object, "overtime", match->overtime != 0);
    add_number(object, "score_limit", match->score_limit);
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
        add_number(object, "assists", row->assists);
        cJSON_AddStringToObject(object, "chassis", chassis_names[row->chassis]);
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
    add_pieces(object, view);
    add_projectiles(cJSON_AddArrayToObject(object, "projectiles"), view);
    add_damaged_cover(cJSON_AddArrayToObject(object, "cover"), view);
    describe_match(cJSON_AddObjectToObject(object, "match"), view);
    add_standings(cJSON_AddArrayToObject(object, "standings"), view);
    return object;
}

cJSON *view_json_event(const view *view, const event *event) {
    cJSON *object = create_object(event_names[event->type]);
    add_number(object, "tick", event->tick);
    if (public_event_is_in_view(event))
        add_position(object, event->position);
    add_number(object, "actor", event->actor);
    add_number(object, "subject", event->subject);
    if (event->type == EVENT_KILL)
        cJSON_AddStringToObject(object, "actor_name", view_name(view, event->actor));
    if (event->type == EVENT_KILL || event->type == EVENT_JOIN || event->type == EVENT_LEAVE)
        cJSON_AddStringToObject(object, "subject_name", view_name(view, event->subject));
    event_fields fields = public_event_fields(event);
    if (fields.word_key)
        cJSON_AddStringToObject(object, fields.word_key, fields.word);
    if (fields.number_key)
        add_number(object, fields.number_key, fields.number);
    if (fields.team)
        cJSON_AddStringToObject(object, "team", fields.team);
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

cJSON *view_json_callout(const callout *heard, int32_t tick) {
    cJSON *object = create_object(callout_is_ping(heard) ? "ping" : "emote");
    add_number(object, "tick", tick);
    add_number(object, "actor", heard->from);
    cJSON_AddStringToObject(object, "name", heard->name);
    cJSON_AddStringToObject(object, "kind", callout_names[heard->kind]);
    if (callout_is_ping(heard)) {
        add_number(object, "subject", heard->target);
        add_position(object, heard->place);
    }
    return object;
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

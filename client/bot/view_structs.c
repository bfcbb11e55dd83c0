#include "client/bot/view_structs.h"

#include "client/link/own_entity.h"
#include "common/ai/public_event.h"
#include "common/ai/units.h"
#include "common/map/teleporters.h"

static orbyard_thing moving_thing(vec2 position, vec2 velocity, int32_t team) {
    return (orbyard_thing){.name = "",
                           .kind = "",
                           .orb = "",
                           .chassis = "",
                           .team = team_names[team],
                           .x = units_cells(position.x),
                           .y = units_cells(position.y),
                           .vx = units_speed(velocity.x),
                           .vy = units_speed(velocity.y)};
}

static void add_gear(orbyard_thing *thing, const entity_state *character) {
    thing->charge = view_fields_charge(character);
    thing->revival = view_fields_revival(character);
    thing->boosters = character->boosters;
    if (character->orb.kind != ORB_NONE) {
        thing->orb = pickup_names[character->orb.kind];
        thing->orb_bearing = units_radians(character->orb.bearing);
        thing->orb_energy = ORB_ENERGY - character->orb.spent;
    }
}

static orbyard_thing convert_entity(const view *view, const entity_state *entity) {
    orbyard_thing thing = moving_thing(entity->pose.position, entity->pose.velocity, entity->team);
    thing.id = entity->id;
    thing.owner = entity->owner;
    thing.hostile =
        entity->kind != KIND_PICKUP &&
        view_is_opponent(view, entity->owner ? entity->owner : entity->id, entity->team);
    thing.heading = units_radians(entity->pose.heading);
    thing.hp = entity->health;
    thing.is_boss = entity_state_is_boss(entity);
    for (int i = 0; i < STATUS_FIELD_COUNT; i++)
        thing.flags |= entity->status & (int32_t)status_fields[i].bit ? status_fields[i].flag : 0;
    if (entity->kind == KIND_CHARACTER) {
        thing.name = view_name(view, entity->id);
        thing.radius = units_cells(CHARACTER_HALF_SIZE);
        thing.chassis = chassis_names[entity->chassis];
        thing.max_hp = entity_full_health(entity, view->rules);
        thing.modules = (uint32_t)entity->modules;
        add_gear(&thing, entity);
    } else if (entity->kind != KIND_MISSILE) {
        thing.kind = (entity->kind == KIND_ENEMY ? enemy_names : pickup_names)[entity->type];
    }
    return thing;
}

static orbyard_thing convert_shot(const view *view, const shot_state *shot) {
    orbyard_thing thing = moving_thing(shot->position, shot->velocity, shot->team);
    thing.owner = shot->owner;
    thing.kind = shot_names[shot->kind];
    thing.hostile = view_is_opponent(view, shot->owner, shot->team);
    thing.heading = units_radians(angle_of(shot->velocity));
    thing.radius = units_cells(shot->half_size);
    thing.end_x = units_cells(shot->end.x);
    thing.end_y = units_cells(shot->end.y);
    thing.time_left = units_seconds(shot->ticks_left);
    return thing;
}

static orbyard_event convert_chat(const message_chat *chat, int32_t tick) {
    return (orbyard_event){.type = "chat",
                           .tick = tick,
                           .actor = chat->from,
                           .detail = chat->text,
                           .name = chat->name,
                           .team_only = chat->team_only,
                           .team = ""};
}

static orbyard_event convert_callout(const callout *heard, int32_t tick) {
    bool is_ping = callout_is_ping(heard);
    return (orbyard_event){.type = is_ping ? "ping" : "emote",
                           .tick = tick,
                           .actor = heard->from,
                           .subject = heard->target,
                           .in_view = is_ping,
                           .x = units_cells(heard->place.x),
                           .y = units_cells(heard->place.y),
                           .detail = callout_names[heard->kind],
                           .name = heard->name,
                           .team = ""};
}

static orbyard_view convert_view(const view *view) {
    const own_state *own = &view->own;
    const match_state *match = &view->match;
    const tilemap *map = &view->terrain->map;
    const char *winner = view_fields_winner(view);
    return (orbyard_view){.tick = view->tick,
                          .lag = units_seconds(view->lag),
                          .walking = route_is_walking(&own->body.route),
                          .action = own->target ? action_names[own->action] : "",
                          .target = own->target,
                          .score = own->standing.score,
                          .deaths = own->standing.deaths,
                          .rank = own->rank,
                          .respawn = units_seconds(own->respawn_ticks),
                          .mode = view->mode->name,
                          .phase = phase_names[match->phase],
                          .seconds_left = match->seconds_left,
                          .players = match->players,
                          .score_a = match->scores[0],
                          .score_b = match->scores[1],
                          .wave = match->wave,
                          .enemies = match->enemies,
                          .reserves = match->reserves,
                          .high_score = match->high_score,
                          .boss_phase = match->boss_phase,
                          .boss_health = units_cells(match->boss_health),
                          .title = map->title,
                          .width = map->width,
                          .height = map->height,
                          .winner = winner ? winner : "",
                          .assists = own->standing.assists,
                          .next_chassis = chassis_names[own->next_chassis],
                          .watched = own->watched,
                          .score_limit = match->score_limit,
                          .overtime = match->overtime,
                          .offer_seconds = own->offer.seconds};
}

static void fill_things(view_structs *structs, const view *view) {
    entity_state self = own_entity_state(&view->own, view->rules);
    structs->self = convert_entity(view, &self);
    for (int kind = 0; kind < KIND_PIECE; kind++)
        structs->entities[kind].count = 0;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *entity = &view->entities.items[i];
        LIST_PUSH(structs->entities[entity->kind], convert_entity(view, entity));
    }
    structs->projectiles.count = 0;
    for (int i = 0; i < view->shots.count; i++)
        LIST_PUSH(structs->projectiles, convert_shot(view, &view->shots.items[i]));
}

static void fill_pieces(view_structs *structs, const view *view) {
    for (int list = 0; list < PIECE_LIST_COUNT; list++)
        structs->pieces[list].count = 0;
    for (int i = 0; i < view->pieces.count; i++) {
        const entity_state *piece = &view->pieces.items[i];
        piece_list list = view_fields_list_for(piece);
        LIST_PUSH(structs->pieces[list], view_fields_of_piece(view, piece));
    }
}

static void fill_walls(view_structs *structs, const terrain *terrain) {
    const tilemap *map = &terrain->map;
    cell_watch_update(&structs->watch, map);
    if (!structs->walls && tilemap_is_changed(map))
        structs->walls = bytes_copy(terrain->blocked, (size_t)tilemap_area(map)).data;
    for (int i = 0; structs->walls && i < structs->watch.changed.count; i++) {
        cell at = structs->watch.changed.items[i];
        structs->walls[tilemap_index(map, at)] = tilemap_blocks_walking(map, at);
    }
    structs->view.walls = structs->walls ? structs->walls : terrain->blocked;
}

static void fill_places(view_structs *structs, const tilemap *map) {
    teleporters found;
    teleporters_list(map, &found);
    structs->teleporters.count = structs->markers.count = 0;
    for (const cell *ends = found.ends; ends < found.ends + found.count; ends += 2)
        LIST_PUSH(structs->teleporters,
                  (orbyard_teleporters){{ends[0].x, ends[1].x}, {ends[0].y, ends[1].y}});
    for (int i = 0; i < map->markers.count; i++)
        LIST_PUSH(structs->markers, view_fields_of_marker(&map->markers.items[i]));
}

/* To a bot, a tile that the host changes begins a new match, in which it reads the map again. */
static void fill_map(view_structs *structs, const terrain *terrain, int matches) {
    uint64_t edit_hash = tilemap_hash_edits(&terrain->map);
    if (structs->matches != matches) {
        free(structs->walls);
        structs->walls = NULL;
        cell_watch_reset(&structs->watch);
    }
    structs->edits += structs->matches == matches && structs->edit_hash != edit_hash;
    structs->matches = matches;
    structs->edit_hash = edit_hash;
    structs->view.match = matches + structs->edits;
    fill_walls(structs, terrain);
    fill_places(structs, &terrain->map);
}

void view_structs_fill(view_structs *structs, const view *view, const bot_news *news, int matches) {
    structs->view = convert_view(view);
    fill_map(structs, view->terrain, matches);
    structs->view.self = &structs->self;
    fill_things(structs, view);
    fill_pieces(structs, view);
    for (int i = 0; i < CHASSIS_COUNT; i++)
        view_fields_of_chassis(&structs->chassis[i], i, view->rules);
    structs->events.count = structs->standings.count = 0;
    for (int i = 0; i < news->events.count; i++)
        LIST_PUSH(structs->events, public_event(&news->events.items[i]));
    for (int i = 0; i < news->chat.count; i++)
        LIST_PUSH(structs->events, convert_chat(&news->chat.items[i], view->tick));
    for (int i = 0; i < news->callouts.count; i++)
        LIST_PUSH(structs->events, convert_callout(&news->callouts.items[i], view->tick));
    for (const standing *row = view->standings; row < view->standings + STANDINGS_MAX && row->id;
         row++)
        LIST_PUSH(structs->standings,
                  (orbyard_standing){row->id, view_name(view, row->id), team_names[row->team],
                                     row->score, row->deaths, row->assists,
                                     chassis_names[row->chassis]});
}

void view_structs_free(view_structs *structs) {
    for (int kind = 0; kind < KIND_PIECE; kind++)
        free(structs->entities[kind].items);
    for (int list = 0; list < PIECE_LIST_COUNT; list++)
        free(structs->pieces[list].items);
    free(structs->projectiles.items);
    free(structs->events.items);
    free(structs->standings.items);
    free(structs->teleporters.items);
    free(structs->markers.items);
    free(structs->walls);
    cell_watch_free(&structs->watch);
}

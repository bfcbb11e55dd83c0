#include "client/bot/sight.h"

#include "client/bot/terms.h"

static orbyard_thing moving_thing(vec2 position, vec2 velocity, int32_t its_team) {
    return (orbyard_thing){.name = "",
                           .kind = "",
                           .orb = "",
                           .team = team_names[its_team],
                           .x = terms_cells(position.x),
                           .y = terms_cells(position.y),
                           .vx = terms_speed(velocity.x),
                           .vy = terms_speed(velocity.y)};
}

static void add_gear(orbyard_thing *thing, const entity_state *who) {
    thing->charge = (double)who->power / SHOT_POWER_FULL;
    thing->boosters = who->boosters;
    if (who->orb.kind != ORB_NONE) {
        thing->orb = pickup_names[who->orb.kind];
        thing->orb_bearing = terms_radians(who->orb.bearing);
    }
}

static orbyard_thing show_entity(const view *view, const entity_state *each) {
    orbyard_thing thing = moving_thing(each->pose.position, each->pose.velocity, each->team);
    thing.id = each->id;
    thing.owner = each->owner;
    thing.hostile = each->kind != KIND_PICKUP &&
                    view_is_opponent(view, each->owner ? each->owner : each->id, each->team);
    thing.heading = terms_radians(each->pose.heading);
    thing.hp = each->health;
    for (int i = 0; i < STATUS_TERM_COUNT; i++)
        thing.flags |= each->status & (int32_t)status_terms[i].bit ? status_terms[i].flag : 0;
    if (each->kind == KIND_CHARACTER) {
        thing.name = view_name(view, each->id);
        thing.radius = terms_cells(CHARACTER_HALF_SIZE);
        add_gear(&thing, each);
    } else if (each->kind != KIND_MISSILE) {
        thing.kind = (each->kind == KIND_ENEMY ? enemy_names : pickup_names)[each->type];
    }
    return thing;
}

static orbyard_thing show_shot(const view *view, const shot_state *shot) {
    orbyard_thing thing = moving_thing(shot->position, shot->velocity, shot->team);
    thing.owner = shot->owner;
    thing.kind = shot_names[shot->kind];
    thing.hostile = view_is_opponent(view, shot->owner, shot->team);
    thing.heading = terms_radians(angle_of(shot->velocity));
    thing.radius = terms_cells(shot->half_size);
    return thing;
}

static orbyard_event show_event(const event *event) {
    event_particular more = terms_particular(event);
    bool in_view = terms_is_in_view(event);
    return (orbyard_event){.type = event_names[event->type],
                           .tick = event->tick,
                           .actor = event->actor,
                           .subject = event->subject,
                           .in_view = in_view,
                           .x = in_view ? terms_cells(event->position.x) : 0,
                           .y = in_view ? terms_cells(event->position.y) : 0,
                           .detail = more.word ? more.word : "",
                           .amount = more.number,
                           .name = ""};
}

static orbyard_event show_chat(const message_chat *chat, int32_t tick) {
    return (orbyard_event){.type = "chat",
                           .tick = tick,
                           .actor = chat->from,
                           .detail = chat->text,
                           .name = chat->name,
                           .team_only = chat->team_only};
}

static orbyard_view show_whole(const view *view) {
    const own_state *own = &view->own;
    const match_state *match = &view->match;
    const tilemap *map = &view->terrain->map;
    return (orbyard_view){.tick = view->tick,
                          .lag = terms_seconds(view->lag),
                          .walking = route_is_walking(&own->body.route),
                          .action = own->target ? action_names[own->action] : "",
                          .target = own->target,
                          .score = own->standing.score,
                          .deaths = own->standing.deaths,
                          .rank = own->rank,
                          .respawn = terms_seconds(own->respawn_ticks),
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
                          .boss_health = terms_cells(match->boss_health),
                          .title = map->title,
                          .width = map->width,
                          .height = map->height,
                          .walls = map->wall};
}

static void fill_things(sight *shown, const view *view) {
    entity_state self = net_client_own_entity(&view->own, view->rules);
    shown->self = show_entity(view, &self);
    for (int kind = 0; kind < KIND_COUNT; kind++)
        shown->entities[kind].count = 0;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *each = &view->entities.items[i];
        LIST_PUSH(shown->entities[each->kind], show_entity(view, each));
    }
    shown->projectiles.count = 0;
    for (int i = 0; i < view->shots.count; i++)
        LIST_PUSH(shown->projectiles, show_shot(view, &view->shots.items[i]));
}

void sight_fill(sight *shown, const view *view, const net_client_news *news) {
    shown->whole = show_whole(view);
    shown->whole.self = &shown->self;
    fill_things(shown, view);
    shown->events.count = shown->standings.count = 0;
    for (int i = 0; i < news->events.count; i++)
        LIST_PUSH(shown->events, show_event(&news->events.items[i]));
    for (int i = 0; i < news->chat.count; i++)
        LIST_PUSH(shown->events, show_chat(&news->chat.items[i], view->tick));
    for (const standing *row = view->standings; row < view->standings + STANDINGS_MAX && row->id;
         row++)
        LIST_PUSH(shown->standings,
                  (orbyard_standing){row->id, view_name(view, row->id), team_names[row->team],
                                     row->score, row->deaths});
}

void sight_free(sight *shown) {
    for (int kind = 0; kind < KIND_COUNT; kind++)
        free(shown->entities[kind].items);
    free(shown->projectiles.items);
    free(shown->events.items);
    free(shown->standings.items);
}

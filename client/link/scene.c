#include "client/link/scene.h"

#include "client/link/scene_memory.h"

enum { FADE_TICKS = 12, FADED_CELLS_MAX = 4 };

bool scene_is_hostile(const scene *now, entity_id owner, int32_t side) {
    const standing *self = &now->head.own.standing;
    return self->id ? are_opponents(self->id, self->team, owner, side)
                    : side == TEAM_ENEMY || side == TEAM_B;
}

void scene_renumber(scene *now) {
    static int begun; /* Of all scenes, so that a new client's match is new too. */
    now->match = ++begun;
}

static const char *find_name(const void *link, entity_id id) {
    return net_client_name(link, id);
}

static void begin_match(scene *now, const replica *match) {
    scene_memory *memory = now->memory;
    scene_renumber(now);
    now->ground = match->ground;
    now->rules = &match->welcome.rules;
    now->mode = &modes[match->welcome.mode];
    memory->matches = match->status->matches;
    memory->tracked = memory->others.count = memory->struck.count = 0;
    memory->error = (point){0};
    memory->past = match->past.reading;
    memory->present = replica_present(match)->reading;
}

static void add_entity(scene *now, const entity_state *state, track_sample at, point velocity) {
    entity_id owner = state->kind == KIND_MISSILE ? state->owner : state->id;
    bool hostile = state->kind != KIND_PICKUP && scene_is_hostile(now, owner, state->team);
    LIST_PUSH(now->entities, (scene_entity){*state, at.position, velocity, at.heading,
                                            at.orb_bearing, .hostile = hostile});
}

static void add_others(scene *now, const replica *match) {
    scene_memory *memory = now->memory;
    if (memory->tracked != match->latest.frame->tick)
        tracks_update(&memory->others, &match->latest, memory->past);
    memory->tracked = match->latest.frame->tick;
    for (int i = 0; i < memory->others.count; i++) {
        point velocity;
        track_sample at = track_at(&memory->others.items[i], match->past.reading, &velocity);
        add_entity(now, &memory->others.items[i].state, at, velocity);
    }
}

static point remaining_error(const scene_memory *memory, double local) {
    return point_scale(memory->error, 1 - animator_weight(&memory->fade, local));
}

static void fade_correction(scene_memory *memory, const replica *match) {
    const correction *made = &match->corrected;
    if (!made->teleport && vec2_is_zero(made->shift))
        return;
    point error = point_sub(remaining_error(memory, match->local), point_of(made->shift));
    memory->error = made->teleport || point_length(error) > FADED_CELLS_MAX ? (point){0} : error;
    memory->fade = (animator){EASE_OUT, 1.25F, match->local, FADE_TICKS};
}

static void add_own(scene *now, const replica *match) {
    const predictor *own = &match->own;
    const predicted_tick *newest = predictor_newest(own);
    const predicted_tick *before =
        own->newest > own->confirmed ? predictor_at(own, own->newest - 1) : newest;
    track_sample from = track_sample_of(own->newest - 1, &before->pose, &before->body.orb);
    track_sample to = track_sample_of(own->newest, &newest->pose, &newest->body.orb);
    point velocity;
    track_sample at = track_between(&from, &to, match->present.reading, &velocity);
    fade_correction(now->memory, match);
    at.position = point_add(at.position, remaining_error(now->memory, match->local));

    entity_state state = net_client_own_entity(&now->head.own, now->rules);
    add_entity(now, &state, at, velocity);
    now->entities.items[now->entities.count - 1].own = true;
    now->own = &now->entities.items[now->entities.count - 1];
}

void scene_update(scene *now, const net_client *link) {
    const replica *match = net_client_replica(link);
    double time = match->local / TICK_HZ;
    if (!now->memory) {
        now->memory = NEW(scene_memory);
        now->time = time;
    }
    scene_memory *memory = now->memory;
    if (memory->matches != match->status->matches)
        begin_match(now, match);
    now->elapsed = (float)(time - now->time);
    now->time = time;
    now->head = replica_head(match);
    now->find_name = find_name;
    now->names = link;

    now->own = NULL;
    now->entities.count = memory->events.count = 0;
    add_others(now, match);
    scene_add_distant(now, match);
    if (replica_own_id(match))
        add_own(now, match);
    for (int i = 0; i < match->news->events.count; i++)
        LIST_PUSH(memory->events, match->news->events.items[i]);
    scene_fly_shots(now, match);
    now->events = memory->events.items;
    now->event_count = memory->events.count;
    memory->past = match->past.reading;
    memory->present = replica_present(match)->reading;
}

void scene_free(scene *now) {
    if (now->memory) {
        free(now->memory->others.items);
        free(now->memory->struck.items);
        free(now->memory->events.items);
    }
    free(now->memory);
    free(now->entities.items);
    free(now->distant.items);
    free(now->shots.items);
    *now = (scene){0};
}

const scene_entity *scene_locate(const scene *now, entity_id id) {
    for (int i = 0; i < scene_total(now); i++)
        if (scene_nth(now, i)->state.id == id)
            return scene_nth(now, i);
    return NULL;
}

const scene_entity *scene_find(const scene *now, entity_id id) {
    for (int i = 0; i < now->entities.count; i++)
        if (now->entities.items[i].state.id == id)
            return &now->entities.items[i];
    return NULL;
}

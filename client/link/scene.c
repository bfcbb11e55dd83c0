#include "client/link/scene.h"

#include "client/link/scene_memory.h"

enum { FADE_TICKS = 12, FADED_CELLS_MAX = 4 };

bool scene_is_hostile(const scene *scene, entity_id owner, int32_t side) {
    const standing *self = &scene->head.own.standing;
    return self->id ? are_opponents(self->id, self->team, owner, side) : side > TEAM_A;
}

void scene_renumber(scene *scene) {
    static int begun; /* Of all scenes, so that a new client's match is new too. */
    scene->match = ++begun;
}

static const char *find_name(const void *link, entity_id id) {
    return net_client_name(link, id);
}

static void begin_match(scene *scene, const replica *replica) {
    scene_memory *memory = scene->memory;
    scene_renumber(scene);
    scene->terrain = replica->terrain;
    scene->rules = &replica->welcome.rules;
    scene->mode = &replica->welcome.mode;
    memory->matches = replica->status->matches;
    memory->tracked = memory->others.count = memory->struck.count = 0;
    memory->error = (point){0};
    memory->past = replica->past.reading;
    memory->present = replica_present(replica)->reading;
}

static void add_entity(scene *scene, const entity_state *state, track_sample at, point velocity) {
    entity_id owner = state->kind == KIND_MISSILE ? state->owner : state->id;
    bool hostile = state->kind != KIND_PICKUP && scene_is_hostile(scene, owner, state->team);
    LIST_PUSH(scene->entities, (scene_entity){*state, at.position, velocity, at.heading,
                                              at.orb_bearing, .hostile = hostile});
}

static void add_others(scene *scene, const replica *replica) {
    scene_memory *memory = scene->memory;
    if (memory->tracked != replica->latest.frame->tick)
        tracks_update(&memory->others, &replica->latest, memory->past);
    memory->tracked = replica->latest.frame->tick;
    for (int i = 0; i < memory->others.count; i++) {
        point velocity;
        track_sample at = track_at(&memory->others.items[i], replica->past.reading, &velocity);
        add_entity(scene, &memory->others.items[i].state, at, velocity);
    }
}

static point remaining_error(const scene_memory *memory, double local) {
    return point_scale(memory->error, 1 - animator_weight(&memory->fade, local));
}

static void fade_correction(scene_memory *memory, const replica *replica) {
    const correction *made = &replica->corrected;
    if (!made->teleport && vec2_is_zero(made->shift))
        return;
    point error = point_sub(remaining_error(memory, replica->local), point_of(made->shift));
    memory->error = made->teleport || point_length(error) > FADED_CELLS_MAX ? (point){0} : error;
    memory->fade = (animator){EASE_OUT, 1.25F, replica->local, FADE_TICKS};
}

static void add_own(scene *scene, const replica *replica) {
    const predictor *own = &replica->own;
    const predicted_tick *newest = predictor_newest(own);
    const predicted_tick *before =
        own->newest > own->confirmed ? predictor_at(own, own->newest - 1) : newest;
    track_sample from = track_sample_of(own->newest - 1, &before->pose, &before->body.orb);
    track_sample to = track_sample_of(own->newest, &newest->pose, &newest->body.orb);
    point velocity;
    track_sample at = track_between(&from, &to, replica->present.reading, &velocity);
    fade_correction(scene->memory, replica);
    at.position = point_add(at.position, remaining_error(scene->memory, replica->local));

    entity_state state = net_client_own_entity(&scene->head.own, scene->rules);
    add_entity(scene, &state, at, velocity);
    scene->entities.items[scene->entities.count - 1].own = true;
    scene->own = &scene->entities.items[scene->entities.count - 1];
}

void scene_update(scene *scene, const net_client *client) {
    const replica *replica = net_client_replica(client);
    double time = replica->local / TICK_HZ;
    if (!scene->memory) {
        scene->memory = NEW(scene_memory);
        scene->time = time;
    }
    scene_memory *memory = scene->memory;
    if (memory->matches != replica->status->matches)
        begin_match(scene, replica);
    scene->elapsed = (float)(time - scene->time);
    scene->time = time;
    scene->head = replica_head(replica);
    scene->find_name = find_name;
    scene->names = client;

    scene->own = NULL;
    scene->entities.count = memory->events.count = 0;
    add_others(scene, replica);
    scene_add_distant(scene, replica);
    if (replica_own_id(replica))
        add_own(scene, replica);
    for (int i = 0; i < replica->news->events.count; i++)
        LIST_PUSH(memory->events, replica->news->events.items[i]);
    scene_fly_shots(scene, replica);
    scene->events = memory->events.items;
    scene->event_count = memory->events.count;
    memory->past = replica->past.reading;
    memory->present = replica_present(replica)->reading;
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

const scene_entity *scene_locate(const scene *scene, entity_id id) {
    for (int i = 0; i < scene_total(scene); i++)
        if (scene_nth(scene, i)->state.id == id)
            return scene_nth(scene, i);
    return NULL;
}

const scene_entity *scene_find(const scene *scene, entity_id id) {
    for (int i = 0; i < scene->entities.count; i++)
        if (scene->entities.items[i].state.id == id)
            return &scene->entities.items[i];
    return NULL;
}

#include "client/scene/scene.h"

#include "client/link/live_scene.h"

enum { FADE_TICKS = 12, FADED_CELLS_MAX = 4 };

static void begin_match(scene_memory *memory, scene *scene, const client_world *client_world) {
    scene_renumber(scene);
    scene->terrain = client_world->terrain;
    scene->rules = &client_world->welcome.rules;
    scene->mode = &client_world->welcome.mode;
    memory->matches = client_world->status->matches;
    memory->tracked = memory->others.count = memory->struck.count = 0;
    memory->error = (point){0};
    memory->past = client_world->past.reading;
    memory->present = client_world_present(client_world)->reading;
}

static void add_entity(scene *scene, const entity_state *state, track_sample at, point velocity) {
    entity_id owner = state->kind == KIND_MISSILE ? state->owner : state->id;
    bool hostile = state->kind != KIND_PICKUP && scene_is_hostile(scene, owner, state->team);
    LIST_PUSH(scene->entities, (scene_entity){*state, at.position, velocity, at.heading,
                                              at.orb_bearing, .hostile = hostile});
}

static void add_others(scene_memory *memory, scene *scene, const client_world *client_world) {
    if (memory->tracked != client_world->latest.frame->tick)
        tracks_update(&memory->others, &client_world->latest, memory->past);
    memory->tracked = client_world->latest.frame->tick;
    for (int i = 0; i < memory->others.count; i++) {
        point velocity;
        track_sample at = track_at(&memory->others.items[i], client_world->past.reading, &velocity);
        add_entity(scene, &memory->others.items[i].state, at, velocity);
    }
}

static point remaining_error(const scene_memory *memory, double local) {
    return point_scale(memory->error, 1 - animator_weight(&memory->fade, local));
}

static void fade_correction(scene_memory *memory, const client_world *client_world) {
    const correction *made = &client_world->corrected;
    if (!made->teleport && vec2_is_zero(made->shift))
        return;
    point error = point_sub(remaining_error(memory, client_world->local), point_of(made->shift));
    memory->error = made->teleport || point_length(error) > FADED_CELLS_MAX ? (point){0} : error;
    memory->fade = (animator){EASE_OUT, 1.25F, client_world->local, FADE_TICKS};
}

static void add_own(scene_memory *memory, scene *scene, const client_world *client_world) {
    const predictor *own = &client_world->own;
    const predicted_tick *newest = predictor_newest(own);
    const predicted_tick *before =
        own->newest > own->confirmed ? predictor_at(own, own->newest - 1) : newest;
    track_sample from = track_sample_of(own->newest - 1, &before->pose, &before->body.orb);
    track_sample to = track_sample_of(own->newest, &newest->pose, &newest->body.orb);
    point velocity;
    track_sample at = track_between(&from, &to, client_world->present.reading, &velocity);
    fade_correction(memory, client_world);
    at.position = point_add(at.position, remaining_error(memory, client_world->local));

    entity_state state = net_client_own_entity(&scene->head.own, scene->rules);
    add_entity(scene, &state, at, velocity);
    scene->entities.items[scene->entities.count - 1].own = true;
    scene->own = &scene->entities.items[scene->entities.count - 1];
}

void live_scene_update(scene_memory *memory, scene *scene, const client_world *client_world) {
    double time = client_world->local / TICK_HZ;
    if (!memory->matches)
        scene->time = time;
    if (memory->matches != client_world->status->matches)
        begin_match(memory, scene, client_world);
    scene->elapsed = (float)(time - scene->time);
    scene->time = time;
    scene->head = client_world_head(client_world);

    scene->own = NULL;
    scene->entities.count = memory->events.count = 0;
    add_others(memory, scene, client_world);
    scene_add_distant(scene, client_world);
    if (client_world_own_id(client_world))
        add_own(memory, scene, client_world);
    for (int i = 0; i < client_world->news->events.count; i++)
        LIST_PUSH(memory->events, client_world->news->events.items[i]);
    scene_fly_shots(memory, scene, client_world);
    scene->events = memory->events.items;
    scene->event_count = memory->events.count;
    memory->past = client_world->past.reading;
    memory->present = client_world_present(client_world)->reading;
}

void live_scene_destroy(scene_memory *memory) {
    if (!memory)
        return;
    free(memory->others.items);
    free(memory->struck.items);
    free(memory->events.items);
    free(memory);
}

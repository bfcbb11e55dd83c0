#include "client/replay/playback_scene.h"

#include "client/link/live_scene.h"

void playback_note_places(playback_places *places, const replay_frame *frame) {
    for (int i = 0; i < frame->entities.count; i++)
        places->of_slot[frame->entities.items[i].state.id % ENTITY_SLOTS_MAX] = (uint16_t)i;
}

/* NULL if it goes, or comes back to life somewhere else. */
static const entity_state *find_later(const entity_state *state, const replay_frame *next,
                                      const playback_places *places) {
    int place = places->of_slot[state->id % ENTITY_SLOTS_MAX];
    if (!next || place >= next->entities.count)
        return NULL;
    const entity_state *later = &next->entities.items[place].state;
    return later->id == state->id && later->lives == state->lives ? later : NULL;
}

static void add_entity(scene *scene, const replay_entity *stored, track_sample at, point velocity) {
    const entity_state *state = &stored->state;
    entity_id owner = state->kind == KIND_MISSILE ? state->owner : state->id;
    bool hostile = state->kind != KIND_PICKUP && scene_is_hostile(scene, owner, state->team);
    LIST_PUSH(scene->entities,
              (scene_entity){*state, at.position, velocity, at.heading, at.orb_bearing,
                             .hostile = hostile, .intent = stored->intent});
}

static void add_shot(scene *scene, const replay_shot *shot, double tick) {
    point origin = point_of(shot->origin), velocity = point_of(shot->velocity);
    float speed = fmaxf(point_length(velocity), 1e-6F), age = (float)fmax(tick - shot->birth, 0);
    float travelled = fminf(age * speed, point_distance(origin, point_of(shot->end)));
    LIST_PUSH(scene->shots,
              (scene_shot){.kind = (shot_kind)shot->kind,
                           .position = point_add(origin, point_scale(velocity, travelled / speed)),
                           .heading = radians_of(angle_of(shot->velocity)),
                           .power = (float)shot->power / SHOT_POWER_FULL,
                           .travelled = travelled,
                           .hostile = scene_is_hostile(scene, shot->owner, shot->team)});
}

void playback_fill_scene(scene *scene, const replay_frame *shown, const replay_frame *next,
                         const playback_places *in_next, double time) {
    scene->head = (snapshot_head){.match = shown->head.match};
    for (int i = 0; i < int_min(shown->standings.count, STANDINGS_MAX); i++)
        scene->head.standings[i] = shown->standings.items[i];
    scene->entities.count = scene->shots.count = 0;
    for (int i = 0; i < shown->entities.count; i++) {
        const entity_state *state = &shown->entities.items[i].state;
        const entity_state *later = find_later(state, next, in_next);
        track_sample at = track_sample_of(shown->time, &state->pose, &state->orb);
        point velocity = point_scale(point_of(state->pose.velocity), TICK_HZ);
        if (later) {
            track_sample to = track_sample_of(next->time, &later->pose, &later->orb);
            at = track_between(&at, &to, time, &velocity);
        }
        add_entity(scene, &shown->entities.items[i], at, velocity);
    }
    for (int i = 0; i < shown->shots.count; i++)
        add_shot(scene, &shown->shots.items[i], shown->head.tick + (next ? time - shown->time : 0));
}

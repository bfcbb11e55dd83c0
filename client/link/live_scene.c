#include "client/link/live_scene.h"

#include "client/link/entity_tracks.h"
#include "client/link/own_entity.h"
#include "client/scene/animator.h"

enum {
    FADE_TICKS = 12,     /* A correction of the prediction is smoothed over this time. */
    FADED_CELLS_MAX = 4, /* A larger correction is shown as a jump. */
    CATCH_UP_TICKS = 8,
    HIDDEN_SHOTS_MAX = 256,
};

/* A shot that seemed to hit is hidden until a snapshot can say whether it did. */
typedef struct hidden_shot {
    int64_t serial;
    int32_t until;
} hidden_shot;

struct live_scene {
    int matches;          /* The client's count of matches, as of the last update. */
    int32_t tracked_tick; /* The newest snapshot that `others` has taken in. */
    double past, present; /* The interpolation and prediction times of the last update. */
    entity_tracks others;
    point error;   /* How far the last correction left the character from its predicted place. */
    animator fade; /* It shrinks `error` to nothing. */
    LIST(hidden_shot) hidden_shots;
    LIST(event) events;
};

live_scene *live_scene_create(void) {
    return NEW(struct live_scene);
}

void live_scene_destroy(live_scene *self) {
    if (!self)
        return;
    free(self->others.items);
    free(self->hidden_shots.items);
    free(self->events.items);
    free(self);
}

static void begin_match(live_scene *self, scene *scene, const client_world *world) {
    scene_begin_match(scene);
    scene->terrain = world->terrain;
    scene->rules = &world->welcome.rules;
    scene->mode = &world->welcome.mode;
    scene->sidelined = world->welcome.sidelined;
    scene->last_round = world->welcome.last_round;
    self->matches = world->status->matches;
    self->tracked_tick = self->others.count = self->hidden_shots.count = 0;
    self->error = (point){0};
    self->past = world->interpolation_clock.reading;
    self->present = client_world_present(world)->reading;
}

static void add_others(live_scene *self, scene *scene, const client_world *world) {
    if (self->tracked_tick != world->latest.frame->tick)
        entity_tracks_update(&self->others, &world->latest, self->past);
    self->tracked_tick = world->latest.frame->tick;
    for (int i = 0; i < self->others.count; i++) {
        point velocity;
        pose_sample at = entity_track_sample(&self->others.items[i],
                                             world->interpolation_clock.reading, &velocity);
        scene_add_entity(scene, &self->others.items[i].state, at, velocity);
    }
}

static point remaining_error(const live_scene *self, double local) {
    return point_scale(self->error, 1 - animator_weight(&self->fade, local));
}

static void fade_correction(live_scene *self, const client_world *world) {
    const correction *correction = &world->correction;
    if (!correction->teleport && vec2_is_zero(correction->shift))
        return;
    point error = point_sub(remaining_error(self, world->local), point_of(correction->shift));
    self->error =
        correction->teleport || point_length(error) > FADED_CELLS_MAX ? (point){0} : error;
    self->fade = (animator){EASE_OUT, 1.25F, world->local, FADE_TICKS};
}

/* It must be the last entity to be added, because `scene->own` points into the list. */
static void add_own(live_scene *self, scene *scene, const client_world *world) {
    const predictor *own = &world->predictor;
    const predicted_tick *newest = predictor_newest(own);
    const predicted_tick *before = own->newest > own->confirmed && !newest->teleported
                                       ? predictor_at(own, own->newest - 1)
                                       : newest;
    pose_sample from = pose_sample_of(own->newest - 1, &before->pose, &before->body.orb);
    pose_sample to = pose_sample_of(own->newest, &newest->pose, &newest->body.orb);
    point velocity;
    pose_sample at = pose_sample_between(&from, &to, world->prediction_clock.reading, &velocity);
    fade_correction(self, world);
    at.position = point_add(at.position, remaining_error(self, world->local));

    entity_state state = own_entity_state(&scene->head.own, scene->rules);
    scene_entity *entity = scene_add_entity(scene, &state, at, velocity);
    entity->own = true;
    scene->own = entity;
}

static scene_entity entity_from_blip(const scene *scene, const blip_track *track, double tick) {
    const blip *blip = &track->latest;
    int32_t chassis = blip->is_enemy ? 0 : int_min(blip->type, CHASSIS_COUNT - 1);
    scene_entity entity = {
        .state = {.id = blip->id,
                  .kind = blip->is_enemy ? KIND_ENEMY : KIND_CHARACTER,
                  .type = blip->is_enemy ? blip->type : 0,
                  .chassis = chassis,
                  .team = blip->team,
                  .health = blip->health * chassis_health(chassis, scene->rules) / BLIP_HEALTH_FULL,
                  .status = blip->health ? 0 : STATUS_DEAD,
                  .modules = blip->modules,
                  .orb.kind = blip->orb},
        .hostile = scene_is_hostile(scene, blip->id, blip->team),
        .intent = blip->intent};
    entity.position = blip_track_position(track, tick, &entity.velocity);
    entity.heading = atan2f(entity.velocity.y, entity.velocity.x);
    return entity;
}

/* Adds what a spectator knows only from blips. */
static void add_distant(scene *scene, const client_world *world) {
    const blip_tracks *tracks = &world->blips;
    double tick = world->interpolation_clock.reading;
    scene->distant.count = 0;
    if (tracks->count == 0)
        return;
    bool is_near[ENTITY_SLOTS_MAX] = {0};
    for (int i = 0; i < scene->entities.count; i++) {
        scene_entity *near = &scene->entities.items[i];
        const blip_track *track = blip_tracks_find(tracks, near->state.id, tick);
        if (!track)
            continue;
        near->intent = track->latest.intent;
        is_near[track - tracks->items] = true;
    }
    for (int i = 0; i < tracks->count; i++)
        if (!is_near[i] && blip_tracks_find(tracks, tracks->items[i].latest.id, tick))
            LIST_PUSH(scene->distant, entity_from_blip(scene, &tracks->items[i], tick));
}

/* The client learns of another player's shot after it was fired. The shot is still shown leaving
 * the muzzle, and flies faster until it has caught up. This returns how much of that is left, from
 * 1 to 0. */
static float catch_up_left(const known_shot *shot, double present) {
    animator catching_up = {EASE_LINEAR, .start = shot->seen_at, .duration = CATCH_UP_TICKS};
    return shot->seen_at > shot->volley.birth ? 1 - animator_weight(&catching_up, present) : 0;
}

static double shown_age(const known_shot *shot, double present) {
    int32_t birth = shot->volley.birth;
    return present - birth - (shot->seen_at - birth) * catch_up_left(shot, present);
}

/* Returns the offset that makes a shot start where its shooter is shown, and not where the server
 * had it. */
static point muzzle_offset(const scene *scene, const client_world *world, const known_shot *shot) {
    float late = catch_up_left(shot, client_world_present(world)->reading);
    bool leaves_muzzle = late > 0 && flight_motion(shot->volley.kind) != MOTION_LINGERS;
    const scene_entity *shooter = leaves_muzzle ? scene_find(scene, shot->volley.owner) : NULL;
    if (!shooter)
        return (point){0};
    double ticks = (shooter->own ? world->prediction_clock : world->interpolation_clock).reading -
                   shot->volley.birth;
    return point_scale(shooter->velocity, late * (float)ticks / TICK_HZ);
}

static bool is_hidden(const live_scene *self, const known_shot *shot) {
    for (int i = 0; i < self->hidden_shots.count; i++)
        if (self->hidden_shots.items[i].serial == shot->serial)
            return true;
    return false;
}

static bool would_stop_in(const scene_entity *target, const volley *volley, point at) {
    float reach = cells_of(CHARACTER_HALF_SIZE + flight_half_size(volley));
    const entity_state *state = &target->state;
    return fabsf(at.x - target->position.x) <= reach && fabsf(at.y - target->position.y) <= reach &&
           state->health > 0 && are_opponents(volley->owner, volley->team, state->id, state->team);
}

/* Other entities are shown in the past, so a hostile shot is tested only against the player, so
 * that none of them hides a shot that the player must dodge. */
static bool seems_to_hit(const live_scene *self, const scene *scene, const volley *volley,
                         const scene_shot *shown) {
    if (!scene->own || flight_motion(volley->kind) != MOTION_STOPS ||
        self->hidden_shots.count == HIDDEN_SHOTS_MAX)
        return false;
    if (shown->hostile)
        return would_stop_in(scene->own, volley, shown->position);
    for (int i = 0; i < scene->entities.count; i++)
        if (would_stop_in(&scene->entities.items[i], volley, shown->position))
            return true;
    return false;
}

static void add_shot(live_scene *self, scene *scene, const client_world *world,
                     const known_shot *shot, float age) {
    const volley *volley = &shot->volley;
    point origin = point_of(volley->origin), velocity = point_of(shot->plan.velocity);
    float travelled =
        fminf(age * point_length(velocity), point_distance(origin, point_of(shot->plan.end)));
    float heading = radians_of(angle_wrap(volley->heading + shot->index * volley->spread));
    point flown = point_scale(velocity, travelled / fmaxf(point_length(velocity), 1e-6F));
    scene_shot shown = {.kind = (shot_kind)volley->kind,
                        .position =
                            point_add(point_add(origin, flown), muzzle_offset(scene, world, shot)),
                        .heading = heading,
                        .power = (float)volley->power / SHOT_POWER_FULL,
                        .travelled = travelled,
                        .end = point_of(shot->plan.end),
                        .flown = age / (float)shot->plan.life,
                        .radius = cells_of(flight_half_size(volley)),
                        .hostile = scene_is_hostile(scene, volley->owner, volley->team)};
    if (seems_to_hit(self, scene, volley, &shown))
        LIST_PUSH(self->hidden_shots,
                  (hidden_shot){shot->serial, world->predictor.newest + TICKS_PER_SNAPSHOT});
    else
        LIST_PUSH(scene->shots, shown);
}

static void add_wall_hit(live_scene *self, const known_shot *shot) {
    const volley *volley = &shot->volley;
    LIST_PUSH(self->events,
              (event){EVENT_WALL_HIT, shot->ends, shot->plan.end, volley->owner,
                      .amount = angle_of(shot->plan.velocity), .detail = volley->kind});
}

/* Shots are shown at the predicted tick, so that a dodge on screen is a dodge on the server. This
 * also adds an event for each shot that meets a wall. */
static void add_shots(live_scene *self, scene *scene, const client_world *world) {
    for (int i = self->hidden_shots.count - 1; i >= 0; i--)
        if (self->hidden_shots.items[i].until <= world->latest.frame->tick)
            LIST_REMOVE(self->hidden_shots, i);
    scene->shots.count = 0;
    for (int i = 0; i < world->shots.count; i++) {
        const known_shot *shot = &world->shots.items[i];
        int32_t life = shot->ends - shot->volley.birth;
        double age = shown_age(shot, client_world_present(world)->reading);
        if (age <= -1 || shown_age(shot, self->present) >= life || is_hidden(self, shot))
            continue;
        if (age < life)
            add_shot(self, scene, world, shot, fmaxf((float)age, 0));
        else if (shot->plan.hits_wall && !shot->stopped)
            add_wall_hit(self, shot);
    }
}

void live_scene_update(live_scene *self, scene *scene, const client_world *world) {
    double time = world->local / TICK_HZ;
    if (!self->matches)
        scene->time = time;
    if (self->matches != world->status->matches)
        begin_match(self, scene, world);
    scene->elapsed = (float)(time - scene->time);
    scene->time = time;
    scene->head = client_world_head(world);

    scene->own = NULL;
    scene->entities.count = scene->pieces.count = self->events.count = 0;
    add_others(self, scene, world);
    add_distant(scene, world);
    if (client_world_own_id(world))
        add_own(self, scene, world);
    for (int i = 0; i < world->news->events.count; i++)
        LIST_PUSH(self->events, world->news->events.items[i]);
    add_shots(self, scene, world);
    scene->events = self->events.items;
    scene->event_count = self->events.count;
    self->past = world->interpolation_clock.reading;
    self->present = client_world_present(world)->reading;
}

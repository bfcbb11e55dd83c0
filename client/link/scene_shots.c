/* Shots are shown at the predicted tick, so that a dodge on screen is a dodge on the server. */
#include "client/link/live_scene.h"

enum { CATCH_UP_TICKS = 8, STRUCK_MAX = 256 };

/* Another's shot is heard of late. It leaves the muzzle all the same, and then catches up: this is
 * how much of that is still to do, from 1 to 0. */
static float lateness(const known_shot *shot, double present) {
    animator catching_up = {EASE_LINEAR, .start = shot->seen_at, .duration = CATCH_UP_TICKS};
    return shot->seen_at > shot->volley.birth ? 1 - animator_weight(&catching_up, present) : 0;
}

static double shown_age(const known_shot *shot, double present) {
    int32_t birth = shot->volley.birth;
    return present - birth - (shot->seen_at - birth) * lateness(shot, present);
}

/* From where the shooter really was when it fired, to where it is shown. */
static point muzzle_offset(const scene *scene, const client_world *client_world,
                           const known_shot *shot) {
    float late = lateness(shot, client_world_present(client_world)->reading);
    const scene_entity *shooter = late > 0 ? scene_find(scene, shot->volley.owner) : NULL;
    if (!shooter)
        return (point){0};
    double ticks =
        (shooter->own ? client_world->present : client_world->past).reading - shot->volley.birth;
    return point_scale(shooter->velocity, late * (float)ticks / TICK_HZ);
}

static bool is_struck(const scene_memory *memory, const known_shot *shot) {
    for (int i = 0; i < memory->struck.count; i++)
        if (memory->struck.items[i].serial == shot->serial)
            return true;
    return false;
}

static bool would_stop_in(const scene_entity *target, const volley *volley, point at) {
    float reach = cells_of(CHARACTER_HALF_SIZE + flight_half_size(volley));
    const entity_state *state = &target->state;
    return fabsf(at.x - target->position.x) <= reach && fabsf(at.y - target->position.y) <= reach &&
           state->health > 0 && are_opponents(volley->owner, volley->team, state->id, state->team);
}

/* The others are shown in the past, so none of them may hide a shot that the player must dodge. */
static bool seems_to_hit(scene_memory *memory, const scene *scene, const volley *volley,
                         const scene_shot *shown) {
    if (!scene->own || volley->kind == SHOT_CHARGED || memory->struck.count == STRUCK_MAX)
        return false;
    if (shown->hostile)
        return would_stop_in(scene->own, volley, shown->position);
    for (int i = 0; i < scene->entities.count; i++)
        if (would_stop_in(&scene->entities.items[i], volley, shown->position))
            return true;
    return false;
}

static void show(scene_memory *memory, scene *scene, const client_world *client_world,
                 const known_shot *shot, float age) {
    const volley *volley = &shot->volley;
    point origin = point_of(volley->origin), velocity = point_of(shot->plan.velocity);
    float travelled =
        fminf(age * point_length(velocity), point_distance(origin, point_of(shot->plan.end)));
    float heading = radians_of(angle_wrap(volley->heading + shot->index * volley->spread));
    point flown = point_scale(velocity, travelled / fmaxf(point_length(velocity), 1e-6F));
    scene_shot shown = {
        .kind = (shot_kind)volley->kind,
        .position = point_add(point_add(origin, flown), muzzle_offset(scene, client_world, shot)),
        .heading = heading,
        .power = (float)volley->power / SHOT_POWER_FULL,
        .travelled = travelled,
        .hostile = scene_is_hostile(scene, volley->owner, volley->team)};
    if (seems_to_hit(memory, scene, volley, &shown))
        LIST_PUSH(memory->struck,
                  (struck_shot){shot->serial, client_world->own.newest + TICKS_PER_SNAPSHOT});
    else
        LIST_PUSH(scene->shots, shown);
}

static void add_wall_hit(scene_memory *memory, const known_shot *shot) {
    const volley *volley = &shot->volley;
    LIST_PUSH(memory->events,
              (event){EVENT_WALL_HIT, shot->ends, shot->plan.end, volley->owner,
                      .amount = angle_of(shot->plan.velocity), .detail = volley->kind});
}

void scene_fly_shots(scene_memory *memory, scene *scene, const client_world *client_world) {
    for (int i = memory->struck.count - 1; i >= 0; i--)
        if (memory->struck.items[i].until <= client_world->latest.frame->tick)
            LIST_REMOVE(memory->struck, i);
    scene->shots.count = 0;
    for (int i = 0; i < client_world->shots.count; i++) {
        const known_shot *shot = &client_world->shots.items[i];
        int32_t life = shot->ends - shot->volley.birth;
        double age = shown_age(shot, client_world_present(client_world)->reading);
        if (age <= -1 || shown_age(shot, memory->present) >= life || is_struck(memory, shot))
            continue;
        if (age < life)
            show(memory, scene, client_world, shot, fmaxf((float)age, 0));
        else if (shot->plan.hits_wall && !shot->stopped)
            add_wall_hit(memory, shot);
    }
}

/* Shots are shown at the predicted tick, so that a dodge on screen is a dodge on the server. */
#include "client/link/scene_memory.h"

enum { CATCH_UP_TICKS = 8, STRUCK_MAX = 256 };

/* Another's shot is heard of late. It leaves the muzzle all the same, and then catches up: this is
 * how much of that is still to do, from 1 to 0. */
static float lateness(const known_shot *shot, double present) {
    animator catching_up = {EASE_LINEAR, .start = shot->seen_at, .duration = CATCH_UP_TICKS};
    return shot->seen_at > shot->fired.birth ? 1 - animator_weight(&catching_up, present) : 0;
}

static double shown_age(const known_shot *shot, double present) {
    int32_t birth = shot->fired.birth;
    return present - birth - (shot->seen_at - birth) * lateness(shot, present);
}

/* From where the shooter really was when it fired, to where it is shown. */
static point muzzle_offset(const scene *now, const replica *match, const known_shot *shot) {
    float late = lateness(shot, replica_present(match)->reading);
    const scene_entity *shooter = late > 0 ? scene_find(now, shot->fired.owner) : NULL;
    if (!shooter)
        return (point){0};
    double ticks = (shooter->own ? match->present : match->past).reading - shot->fired.birth;
    return point_scale(shooter->velocity, late * (float)ticks / TICK_HZ);
}

static bool is_struck(const scene_memory *memory, const known_shot *shot) {
    for (int i = 0; i < memory->struck.count; i++)
        if (memory->struck.items[i].serial == shot->serial)
            return true;
    return false;
}

static bool would_stop_in(const scene_entity *target, const volley *fired, point at) {
    float reach = cells_of(CHARACTER_HALF_SIZE + flight_half_size(fired));
    const entity_state *state = &target->state;
    return fabsf(at.x - target->position.x) <= reach && fabsf(at.y - target->position.y) <= reach &&
           state->health > 0 && are_opponents(fired->owner, fired->team, state->id, state->team);
}

/* The others are shown in the past, so none of them may hide a shot that the player must dodge. */
static bool seems_to_hit(const scene *now, const volley *fired, const scene_shot *shown) {
    if (!now->own || fired->kind == SHOT_CHARGED || now->memory->struck.count == STRUCK_MAX)
        return false;
    if (shown->hostile)
        return would_stop_in(now->own, fired, shown->position);
    for (int i = 0; i < now->entities.count; i++)
        if (would_stop_in(&now->entities.items[i], fired, shown->position))
            return true;
    return false;
}

static void show(scene *now, const replica *match, const known_shot *shot, float age) {
    const volley *fired = &shot->fired;
    point origin = point_of(fired->origin), velocity = point_of(shot->plan.velocity);
    float travelled =
        fminf(age * point_length(velocity), point_distance(origin, point_of(shot->plan.end)));
    float heading = radians_of(angle_wrap(fired->heading + shot->index * fired->spread));
    point flown = point_scale(velocity, travelled / fmaxf(point_length(velocity), 1e-6F));
    scene_shot shown = {.kind = (shot_kind)fired->kind,
                        .position =
                            point_add(point_add(origin, flown), muzzle_offset(now, match, shot)),
                        .heading = heading,
                        .power = (float)fired->power / SHOT_POWER_FULL,
                        .travelled = travelled,
                        .hostile = scene_is_hostile(now, fired->owner, fired->team)};
    if (seems_to_hit(now, fired, &shown))
        LIST_PUSH(now->memory->struck,
                  (struck_shot){shot->serial, match->own.newest + TICKS_PER_SNAPSHOT});
    else
        LIST_PUSH(now->shots, shown);
}

static void add_wall_hit(scene_memory *memory, const known_shot *shot) {
    const volley *fired = &shot->fired;
    LIST_PUSH(memory->events,
              (event){EVENT_WALL_HIT, shot->ends, shot->plan.end, fired->owner,
                      .amount = angle_of(shot->plan.velocity), .detail = fired->kind});
}

void scene_fly_shots(scene *now, const replica *match) {
    scene_memory *memory = now->memory;
    for (int i = memory->struck.count - 1; i >= 0; i--)
        if (memory->struck.items[i].until <= match->latest.frame->tick)
            LIST_REMOVE(memory->struck, i);
    now->shots.count = 0;
    for (int i = 0; i < match->shots.count; i++) {
        const known_shot *shot = &match->shots.items[i];
        int32_t life = shot->ends - shot->fired.birth;
        double age = shown_age(shot, replica_present(match)->reading);
        if (age <= -1 || shown_age(shot, memory->present) >= life || is_struck(memory, shot))
            continue;
        if (age < life)
            show(now, match, shot, fmaxf((float)age, 0));
        else if (shot->plan.hits_wall && !shot->stopped)
            add_wall_hit(memory, shot);
    }
}

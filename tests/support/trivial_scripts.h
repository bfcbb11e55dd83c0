/* Players of about thirty lines, such as anyone might write: each has one chassis, one rhythm of
 * the trigger and one way of moving. They aim without error and without delay, leading the nearest
 * opponent in sight, and they neither dodge nor judge. */
#ifndef TESTS_SUPPORT_TRIVIAL_SCRIPTS_H
#define TESTS_SUPPORT_TRIVIAL_SCRIPTS_H

#include <stdio.h>

#include "common/ai/brain.h"
#include "common/game/sweep.h"

typedef enum rhythm {
    RHYTHM_STEADY,
    RHYTHM_SHORTEST,
    RHYTHM_HALF,
    RHYTHM_FULL,
    RHYTHM_COUNT
} rhythm;
typedef enum gait { GAIT_CIRCLE, GAIT_KITE, GAIT_RUSH, GAIT_CAMP, GAIT_COUNT } gait;
enum { TRIVIAL_SCRIPT_COUNT = CHASSIS_COUNT * RHYTHM_COUNT * GAIT_COUNT * 2 };

typedef struct trivial_script {
    chassis_id chassis;
    rhythm rhythm;
    gait gait;
    bool acts; /* It uses each action as soon as it can. */
    char name[64];
} trivial_script;

static inline trivial_script trivial_script_at(int index) {
    static const char *const rhythms[] = {"steady fire", "shortest charge", "half charge",
                                          "full charge"};
    static const char *const gaits[] = {"circling", "kiting", "rushing", "camping"};
    trivial_script script = {(chassis_id)(index % CHASSIS_COUNT),
                             (rhythm)(index / CHASSIS_COUNT % RHYTHM_COUNT),
                             (gait)(index / CHASSIS_COUNT / RHYTHM_COUNT % GAIT_COUNT),
                             index >= TRIVIAL_SCRIPT_COUNT / 2, ""};
    snprintf(script.name, sizeof script.name, "%s, %s, %s%s", chassis_names[script.chassis],
             rhythms[script.rhythm], gaits[script.gait], script.acts ? ", actions" : "");
    return script;
}

static inline const entity_state *trivial_prey(const view *view, bool *in_sight) {
    const entity_state *prey = NULL;
    fixed least = INT32_MAX;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *other = &view->entities.items[i];
        if (other->kind != KIND_CHARACTER || other->health == 0)
            continue;
        bool seen =
            sweep_in_sight(&view->terrain->map, view->own.pose.position, other->pose.position);
        fixed cost =
            vec2_distance(view->own.pose.position, other->pose.position) + (seen ? 0 : FIXED(8));
        if (cost < least) {
            least = cost;
            prey = other;
            *in_sight = seen;
        }
    }
    return prey;
}

static inline int32_t trivial_trigger(rhythm rhythm, const view *view) {
    const int32_t holds[] = {0, view->rules->charge_least, view->rules->charge_full / 2,
                             view->rules->charge_full};
    if (rhythm == RHYTHM_STEADY)
        return BUTTON_AUTOFIRE;
    return view->own.body.weapon.charge < holds[rhythm] ? BUTTON_FIRE : 0;
}

static inline bool trivial_act(const view *view, const entity_state *prey, fixed distance,
                               input *next) {
    for (action_id action = ACTION_STUN; action < ACTION_COUNT; action++) {
        if (view->own.cooldowns[action] > 0 ||
            distance > int_max(action_timing_of(action, view->rules).reach, FIXED(2)))
            continue;
        next->order = ORDER_ACTION;
        next->action = (int32_t)action;
        next->target = prey->id;
        return true;
    }
    return view->own.body.status & STATUS_WINDING_UP;
}

static inline input trivial_script_think(const trivial_script *script, brain *memory,
                                         const view *view) {
    static const fixed ranges[] = {FIXED(5), FIXED(10), 0, 0};
    vec2 here = view->own.pose.position;
    bool in_sight = false, is_idle = !route_is_walking(&view->own.body.route);
    const entity_state *prey = trivial_prey(view, &in_sight);
    input next = {.aim = view->own.pose.heading};
    if (!prey) {
        next.order = is_idle && script->gait != GAIT_CAMP ? ORDER_GOTO : ORDER_NONE;
        next.goal = regions_random_cell(&view->terrain->regions, &memory->rng);
        return next;
    }
    fixed distance = vec2_distance(here, prey->pose.position);
    volley shot = weapon_volley((int32_t)script->chassis, 0,
                                &(input){.range = input_range(distance)}, view->rules);
    vec2 ahead = vec2_add(prey->pose.position,
                          vec2_times(prey->pose.velocity, distance / shot.speed * 3 / 4));
    next.aim = angle_towards(here, ahead);
    next.range = input_range(vec2_distance(here, ahead));
    next.buttons = trivial_trigger(script->rhythm, view);
    if ((script->acts && in_sight && trivial_act(view, prey, distance, &next)) ||
        script->gait == GAIT_CAMP)
        return next;
    if (!in_sight || script->gait == GAIT_RUSH) {
        next.order = is_idle || view->tick % (TICK_HZ / 2) == 0 ? ORDER_GOTO : ORDER_NONE;
        next.goal = cell_at(prey->pose.position);
        return next;
    }
    if (vec2_is_zero(view->own.pose.velocity) || view->tick % TICK_HZ == 0)
        memory->strafe = -memory->strafe;
    angle swerve = distance > ranges[script->gait] ? DEGREES(55) : DEGREES(125);
    next.move =
        angle_vector(angle_towards(here, prey->pose.position) + memory->strafe * swerve, MOVE_FULL);
    return next;
}

#endif

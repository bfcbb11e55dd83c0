#include "common/ai/hunter/gunnery.h"

#include "common/game/sweep.h"

enum { HOLD_TICKS_MAX = 3 * TICK_HZ, NO_CHARGE = 0, LEAST_POWER = 5 };

/* Where to shoot, which need not be at the target itself. */
typedef struct mark {
    vec2 at;
    bool is_clear; /* A shot fired now would get there. */
} mark;

static bool lobs(const situation *now) {
    return flight_motion((int32_t)now->chassis->plain.kind) == MOTION_LOBBED;
}

/* A person follows a change of direction only after a moment, and so does this. */
static void track(brain *self, const situation *now) {
    vec2 error = vec2_sub(now->target->pose.velocity, self->target_velocity);
    self->target_velocity =
        vec2_add(self->target_velocity,
                 vec2_scale(error, 2 * FIXED_ONE * TICKS_PER_SNAPSHOT / self->skill->reaction));
}

/* Few keep their course for long, so a slow shot is aimed short of where the target would be. */
static vec2 lead(const brain *self, const situation *now) {
    const view *view = now->view;
    volley shot =
        weapon_volley(view->own.body.chassis, weapon_power(&view->own.body.weapon, view->rules),
                      &(input){.range = input_range(now->distance)}, view->rules);
    int32_t flight = now->distance / shot.speed;
    int32_t ticks = view->lag + flight - int_max(flight - TICK_HZ / 5, 0) / 3;
    vec2 from = now->target->pose.position, way = vec2_times(self->target_velocity, ticks);
    return sweep_point(from, way, sweep_walls(now->map, from, way));
}

/* Returns whether a shot towards the middle of a cell would strike that cell. */
static bool can_strike(const situation *now, cell at) {
    vec2 near_side = vec2_approach(cell_centre(at), now->here, FIXED(0.75));
    return sweep_in_sight(now->map, now->here, near_side);
}

static bool find_barrel(const situation *now, vec2 *found) {
    const rules *rules = now->view->rules;
    vec2 there = now->target->pose.position;
    cell middle = cell_at(there);
    for (cell at = {0, middle.y - 1}; at.y <= middle.y + 1; at.y++)
        for (at.x = middle.x - 1; at.x <= middle.x + 1; at.x++)
            if (tilemap_kind(now->map, at) == CELL_BARREL &&
                !vec2_within(now->here, cell_centre(at), rules->barrel_range + FIXED_ONE) &&
                can_strike(now, at)) {
                *found = cell_centre(at);
                return true;
            }
    return false;
}

/* Returns the first thing on a line that stops shots, or CELL_FLOOR. */
static cell_kind obstacle(const situation *now, vec2 to, vec2 *where) {
    vec2 way = vec2_sub(to, now->here);
    int32_t time = sweep_walls(now->map, now->here, way);
    *where = vec2_add(sweep_point(now->here, way, time), vec2_resize(way, FIXED(0.05)));
    return time == SWEEP_CLEAR ? CELL_FLOOR : tilemap_kind(now->map, cell_at(*where));
}

static mark choose_mark(const brain *self, const situation *now) {
    const rules *rules = now->view->rules;
    fixed range = gun_range(&now->chassis->plain, rules);
    mark mark = {.at = lead(self, now)};
    if (now->distance > int_min(range, now->screen_range))
        return mark;
    if (lobs(now)) {
        mark.is_clear = now->in_sight || (self->alert && !self->retreating);
        return mark;
    }
    if (self->alert && find_barrel(now, &mark.at))
        return (struct mark){mark.at, .is_clear = true};
    vec2 stopped_at;
    cell_kind in_way = obstacle(now, mark.at, &stopped_at);
    mark.is_clear =
        in_way == CELL_FLOOR || (cell_kinds[in_way].whole == CELL_CRATE && !self->retreating &&
                                 vec2_within(stopped_at, now->target->pose.position, FIXED(3)));
    return mark;
}

static bool is_in_orb_range(const situation *now) {
    const rules *rules = now->view->rules;
    switch (now->view->own.body.orb.kind) {
    case ORB_LIGHTNING: return now->distance < rules->lightning_range;
    case ORB_MAGNETIC: return now->distance < rules->magnet_range;
    case ORB_CRYSTAL: return now->distance < rules->crystal_range * 3 / 4;
    default: return now->distance < rules->blaster_range * 2 / 3;
    }
}

static bool has_orb_ready(const situation *now) {
    const body *own = &now->view->own.body;
    return own->orb.kind != ORB_NONE && !(own->status & STATUS_RELEASING);
}

/* Returns the power at which an orb is worth releasing now. A magnet is for a pit, or for drawing
 * someone onto a short gun, and a crystal is for one who has come close. */
static int32_t power_for_orb(const situation *now) {
    const rules *rules = now->view->rules;
    vec2 there = now->target->pose.position;
    bool can_hold = !(now->target->status & (STATUS_IMMUNE | STATUS_HELPLESS));
    if (!has_orb_ready(now) || !is_in_orb_range(now))
        return NO_CHARGE;
    switch (now->view->own.body.orb.kind) {
    case ORB_MAGNETIC:
        if (can_hold &&
            situation_leads_to_pit(now->map, there, angle_towards(there, now->here), FIXED(3)))
            return SHOT_POWER_FULL / 2;
        return can_hold && now->chassis->favourite_range < FIXED(8) ? SHOT_POWER_FULL * 2 / 3
                                                                    : NO_CHARGE;
    case ORB_CRYSTAL:
        return can_hold
                   ? int_max(SHOT_POWER_FULL * now->distance / rules->crystal_range, LEAST_POWER)
                   : NO_CHARGE;
    default: return now->crowd > 0 ? SHOT_POWER_FULL : SHOT_POWER_FULL * 2 / 3;
    }
}

/* Returns the least power whose shove would send the target into a pit. */
static int32_t power_for_pit(const situation *now) {
    const entity_state *target = now->target;
    fixed full = now->chassis->charged.shove * FIXED_ONE / chassis_defs[target->chassis]->health;
    angle away = angle_towards(now->here, target->pose.position);
    if (target->kind != KIND_CHARACTER ||
        !situation_leads_to_pit(now->map, target->pose.position, away, full))
        return NO_CHARGE;
    return situation_leads_to_pit(now->map, target->pose.position, away, full / 2)
               ? SHOT_POWER_FULL * 2 / 3
               : SHOT_POWER_FULL;
}

/* A charge costs nothing but pace while there is nothing to shoot at. */
static int32_t power_wanted(const brain *self, const situation *now, const mark *mark) {
    if (self->handicaps & HANDICAP_CHARGES || !self->alert)
        return NO_CHARGE;
    if (!mark->is_clear) {
        bool is_near = now->distance < int_max(now->chassis->favourite_range, FIXED(5)) + FIXED(4);
        return is_near && !self->retreating ? SHOT_POWER_FULL : NO_CHARGE;
    }
    module_set modules = now->view->own.modules;
    if ((module_set_has(modules, MODULE_CAPACITOR) && !lobs(now)) ||
        (module_set_has(modules, MODULE_NOVA) && now->distance < FIXED(4.5)))
        return SHOT_POWER_FULL;
    if (lobs(now) && vec2_is_zero(now->target->pose.velocity) && !now->in_sight)
        return SHOT_POWER_FULL / 2;
    return now->in_sight ? int_max(power_for_orb(now), power_for_pit(now)) : NO_CHARGE;
}

static int32_t choose_trigger(brain *self, const situation *now, const mark *mark, bool on_mark) {
    const view *view = now->view;
    const weapon *weapon = &view->own.body.weapon;
    bool may_fire = on_mark && mark->is_clear && view->tick >= self->fire_at;
    int32_t wanted = now->target ? power_wanted(self, now, mark) : NO_CHARGE;
    if (self->last.buttons & BUTTON_CHARGE && (weapon->charge > 0 || wanted)) {
        bool has_enough = weapon_power(weapon, view->rules) >= wanted;
        return view->tick < self->release_at && !(may_fire && has_enough) ? BUTTON_CHARGE : 0;
    }
    if (wanted && !weapon->released) {
        self->release_at = view->tick + HOLD_TICKS_MAX;
        return BUTTON_CHARGE;
    }
    int32_t pause = chassis_reload(view->own.body.chassis, view->rules) * self->skill->pause / 100;
    if (weapon->reload > 0)
        self->fire_at =
            int_max(self->fire_at, view->tick + weapon->reload + pause - TICKS_PER_SNAPSHOT);
    return may_fire ? BUTTON_AUTOFIRE : 0;
}

/* Keeps the orb between itself and its target. */
static bool swings_orb(const brain *self, const situation *now) {
    const orb *orb = &now->view->own.body.orb;
    if (orb->kind == ORB_NONE || !now->target || !now->in_sight || !self->watchful)
        return false;
    angle to_go = angle_wrap(angle_towards(now->here, now->target->pose.position) - orb->bearing);
    return to_go > DEGREES(12) && to_go < DEGREES(320);
}

void gunnery_think(brain *self, const situation *now, input *next) {
    const view *view = now->view;
    entity_id target_id = now->target ? now->target->id : 0;
    if (target_id != self->target)
        self->target_velocity = (vec2){0};
    vec2 heading = view->own.pose.velocity;
    angle wanted = vec2_is_zero(heading) ? next->aim : angle_of(heading);
    mark mark = {0};
    if (now->target) {
        track(self, now);
        mark = choose_mark(self, now);
        /* The error is never so wide that a long gun could not be used at its own range. */
        fixed steadiness = FIXED(7) * FIXED_ONE / int_max(now->distance, FIXED(7));
        wanted = angle_towards(now->here, mark.at) + fixed_mul(self->aim_error, steadiness);
        next->range = input_range(vec2_distance(now->here, mark.at));
    }
    if (target_id != self->target || !mark.is_clear)
        self->fire_at = view->tick + self->skill->reaction;
    self->target = target_id;
    next->aim = angle_approach(next->aim, wanted, self->skill->turn);
    next->buttons |=
        choose_trigger(self, now, &mark, int_abs(angle_between(next->aim, wanted)) < DEGREES(6));
    if (swings_orb(self, now))
        next->buttons |= BUTTON_SWING;
}

#include "common/ai/hunter/footwork.h"

#include "common/ai/hunter/dangers.h"
#include "common/game/sweep.h"
#include "common/game/walk.h"

enum { ROAM_RADIUS = 28, REFUGE_RADIUS = 9, REFUGE_TRIES = 10, HEALED_PERCENT = 85 };
enum { POST_TRIES = 12, CLOSE_QUARTERS = 7 * FIXED_ONE };

static void walk_to(brain *self, const view *view, vec2 target, input *next) {
    if (route_is_walking(&view->own.body.route) && view->tick < self->route_at)
        return;
    self->route_at = view->tick + TICK_HZ * 2 / 3;
    next->order = ORDER_GOTO;
    next->goal = cell_at(target);
}

/* Someone who can shove or pull makes it unwise to have a pit at one's back. */
static bool is_good_step(const brain *self, const situation *now, angle direction) {
    if (!dangers_allow_step(now, direction))
        return false;
    vec2 then = vec2_add(now->here, angle_vector(direction, FIXED_ONE));
    angle away = angle_towards(now->target->pose.position, then);
    return !(now->fears_pits && self->alert &&
             situation_leads_to_pit(now->map, then, away, FIXED(2)) &&
             !situation_leads_to_pit(now->map, now->here, away, FIXED(2)));
}

/* It closes on one who is nearly dead, and keeps out of the range of a shorter gun. */
static fixed range_wanted(const brain *self, const situation *now) {
    const entity_state *target = now->target;
    fixed favourite = now->chassis->favourite_range;
    module_set modules = now->view->own.modules;
    if (module_set_has(modules, MODULE_POINT_BLANK) && favourite < FIXED(8))
        return FIXED(4);
    if (module_set_has(modules, MODULE_LONGSHOT) && favourite > FIXED(5))
        return int_max(favourite, FIXED(8));
    if (target->kind != KIND_CHARACTER)
        return int_max(favourite, FIXED(5));
    if (target->status & STATUS_HELPLESS ||
        (self->alert && 3 * target->health < now->view->rules->health))
        return favourite / 2;
    fixed theirs = chassis_defs[target->chassis]->favourite_range;
    return self->alert && theirs > favourite ? favourite / 2 : favourite;
}

/* Strafes round the target, closing or backing off as it goes. */
static void circle(brain *self, const situation *now, input *next) {
    vec2 there = now->target->pose.position;
    fixed wanted = int_min(range_wanted(self, now), now->screen_range * 5 / 6);
    fixed excess = int_clamp(now->distance - wanted, -FIXED(3), FIXED(3));
    angle towards = angle_towards(now->here, there),
          swerve = ANGLE_QUARTER - DEGREES(60) * excess / FIXED(3);
    if (!is_good_step(self, now, towards + self->strafe * swerve))
        self->strafe = -self->strafe;
    if (is_good_step(self, now, towards + self->strafe * swerve))
        next->move = angle_vector(towards + self->strafe * swerve, MOVE_FULL);
    else if (excess < 0 && is_good_step(self, now, towards + self->strafe * ANGLE_QUARTER))
        next->move = angle_vector(towards + self->strafe * ANGLE_QUARTER, MOVE_FULL);
    else if (dangers_allow_place(now, there))
        walk_to(self, now->view, there, next);
}

/* With one life it is in no hurry to meet anyone, and rests between short walks. */
static void roam(brain *self, const situation *now, input *next) {
    const view *view = now->view;
    if (route_is_walking(&view->own.body.route) || view->tick < self->roam_at)
        return;
    bool lies_low = view->mode->one_life;
    cell goal = regions_random_near(&view->terrain->regions, cell_at(now->here),
                                    lies_low ? ROAM_RADIUS / 4 : ROAM_RADIUS, &self->rng);
    if (!dangers_allow_place(now, cell_centre(goal)))
        return;
    next->order = ORDER_GOTO;
    next->goal = goal;
    self->roam_at = lies_low ? view->tick + rng_range(&self->rng, 3 * TICK_HZ, 9 * TICK_HZ) : 0;
}

/* How far the bot would walk for a pickup of this type. */
static fixed pickup_worth(const brain *self, const situation *now, int32_t type) {
    const own_state *own = &now->view->own;
    if (type == PICKUP_HEALTH)
        return FIXED(30) * (100 - now->health_percent) / 100;
    if (!now->is_armed)
        return 0;
    if (type == PICKUP_BOOSTER)
        return own->boosters < BOOSTERS_MAX ? FIXED(14) : 0;
    if (self->handicaps & HANDICAP_ORBS)
        return 0;
    return own->body.orb.kind == ORB_NONE ? FIXED(14)
                                          : FIXED(10) * own->body.orb.spent / ORB_ENERGY;
}

/* The pickup that is most worth a detour, or NULL. In a fight or on a mission, fewer are worth one.
 */
static const entity_state *choose_pickup(const brain *self, const situation *now) {
    const view *view = now->view;
    const entity_state *best = NULL;
    bool is_busy = now->mission.urgency != URGENCY_NONE && !view->mode->one_life;
    fixed most = 0;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *item = &view->entities.items[i];
        if (item->kind != KIND_PICKUP || (self->retreating && item->type != PICKUP_HEALTH))
            continue;
        fixed gain = pickup_worth(self, now, item->type) / (now->in_sight || is_busy ? 3 : 1) -
                     vec2_distance(now->here, item->pose.position);
        if (gain > most && dangers_allow_place(now, item->pose.position) &&
            regions_connected(&view->terrain->regions, cell_at(now->here),
                              cell_at(item->pose.position))) {
            most = gain;
            best = item;
        }
    }
    return best;
}

/* A good refuge is near, out of the opponents' sight or in steam, and not towards any of them. */
static fixed refuge_merit(const situation *now, cell at) {
    const view *view = now->view;
    vec2 place = cell_centre(at);
    cell_kind kind = tilemap_kind(now->map, at);
    fixed walk = vec2_distance(now->here, place), merit = -walk / 2;
    merit -= dangers_allow_place(now, place) ? 0 : FIXED(40);
    merit += kind == CELL_STEAM ? FIXED(6) : cell_kind_is_conveyor(kind) ? -FIXED(6) : 0;
    for (int i = 0, counted = 0; i < view->entities.count && counted < 4; i++) {
        const entity_state *other = &view->entities.items[i];
        if (other->health == 0 || !view_is_opponent(view, other->id, other->team) ||
            !vec2_within(other->pose.position, now->here, FIXED(16)))
            continue;
        counted++;
        fixed distance = vec2_distance(other->pose.position, place);
        merit -= int_max(FIXED(14) - distance, 0) + 2 * int_max(walk - distance, 0);
        if (kind != CELL_STEAM && sweep_in_sight(now->map, other->pose.position, place))
            merit -= FIXED(8);
    }
    return merit;
}

static void choose_refuge(brain *self, const situation *now) {
    cell here = cell_at(now->here);
    if (!vec2_within(now->here, cell_centre(self->refuge), 2 * REFUGE_RADIUS * FIXED_ONE) ||
        !tilemap_is_open(now->map, self->refuge))
        self->refuge = here;
    fixed best = refuge_merit(now, self->refuge) + FIXED_ONE;
    for (int i = 0; i < REFUGE_TRIES; i++) {
        cell at =
            regions_random_near(&now->view->terrain->regions, here, REFUGE_RADIUS, &self->rng);
        fixed merit = refuge_merit(now, at);
        if (merit > best) {
            best = merit;
            self->refuge = at;
            self->route_at = 0;
        }
    }
}

static void take_cover(brain *self, const situation *now, input *next) {
    const view *view = now->view;
    if (view->tick >= self->refuge_at) {
        self->refuge_at = view->tick + TICK_HZ / 3;
        choose_refuge(self, now);
    }
    vec2 going = view->own.pose.velocity;
    if (!cell_equal(cell_at(now->here), self->refuge))
        walk_to(self, view, cell_centre(self->refuge), next);
    else if (now->in_sight && !(view->own.body.status & STATUS_HIDDEN))
        circle(self, now, next);
    if (now->in_sight && self->alert && view->own.body.dash_cooldown == 0 &&
        view->own.body.route.active &&
        vec2_dot(going, vec2_sub(now->here, now->target->pose.position)) > 0 &&
        dangers_allow_dash(now, angle_of(going)))
        next->buttons |= BUTTON_DASH;
}

void footwork_judge_odds(brain *self, const situation *now) {
    const view *view = now->view;
    bool can_finish = now->in_sight && now->foes < 2 && now->target->health < view->own.health;
    int limit = self->skill->caution + (now->foes > 1 ? 15 : 0);
    if (!now->is_armed) /* With no means to do harm and nothing else to do, it keeps away. */
        self->retreating = now->is_harmless && now->target && now->mission.urgency == URGENCY_NONE;
    else if (view->rules->recovery_time == 0 || now->health_percent >= HEALED_PERCENT || can_finish)
        self->retreating = false;
    else if (now->health_percent < limit && self->alert)
        self->retreating = true;
}

static bool is_good_post(const situation *now, cell at) {
    return box_contains(box_grown(now->mission.area, FIXED_HALF - 1), cell_centre(at)) &&
           tilemap_is_open(now->map, at) && dangers_allow_place(now, cell_centre(at)) &&
           regions_connected(&now->view->terrain->regions, cell_at(now->here), at);
}

/* Picks an open cell of the mission's area, or failing that one beside it. */
static void choose_post(brain *self, const situation *now) {
    box area = now->mission.area;
    for (int i = 0; i < POST_TRIES; i++) {
        box tried = box_grown(area, int_max(i - POST_TRIES / 2, 0) * FIXED_HALF);
        self->post.x = rng_range(&self->rng, tried.min.x, tried.max.x) >> FIXED_BITS;
        self->post.y = rng_range(&self->rng, tried.min.y, tried.max.y) >> FIXED_BITS;
        if (tilemap_is_open(now->map, self->post) &&
            dangers_allow_place(now, cell_centre(self->post)))
            return;
    }
}

static void follow(const situation *now, input *next) {
    if (now->view->own.target == now->mission.escorted)
        return;
    next->order = ORDER_ACTION;
    next->action = ACTION_FOLLOW;
    next->target = now->mission.escorted;
}

/* A route ends in the middle of a cell, so the last step to a point is steered. A long route is not
 * asked for again while it holds, since each request is a search. */
static void travel(brain *self, const situation *now, input *next) {
    const view *view = now->view;
    const route_state *route = &view->own.body.route;
    vec2 point = now->mission.area.min;
    if (vec2_equal(point, now->mission.area.max) && vec2_within(now->here, point, FIXED(2)) &&
        sweep_fits(now->map, now->here, point, WALK_HALF_SIZE / 2)) {
        next->move = angle_vector(angle_towards(now->here, point), MOVE_FULL);
        return;
    }
    bool has_arrived = cell_equal(cell_at(now->here), self->post);
    if (has_arrived && view->tick < self->roam_at)
        return;
    if (has_arrived || !is_good_post(now, self->post)) {
        choose_post(self, now);
        self->roam_at = view->tick + rng_range(&self->rng, 2 * TICK_HZ, 5 * TICK_HZ);
    }
    if (!route_is_walking(route) || !cell_equal(route->goal, self->post))
        walk_to(self, view, cell_centre(self->post), next);
    else if (now->mission.urgency >= URGENCY_CHASE && self->alert && route->active &&
             view->own.body.dash_cooldown == 0 &&
             !vec2_within(now->here, cell_centre(self->post), FIXED(5)) &&
             sweep_fits(now->map, now->here,
                        vec2_add(now->here, vec2_resize(view->own.pose.velocity, FIXED(3))),
                        WALK_HALF_SIZE))
        next->buttons |= BUTTON_DASH;
}

/* Whether the fight in front of it comes before getting on with its mission. */
static bool stops_to_fight(const situation *now) {
    const mission *mission = &now->mission;
    switch (mission->urgency) {
    case URGENCY_NONE: return true;
    case URGENCY_HOLD:
        return box_contains(box_grown(mission->area, FIXED_HALF), now->here) ||
               (now->distance < CLOSE_QUARTERS &&
                !box_contains(box_grown(mission->area, FIXED(3)), now->here));
    case URGENCY_ADVANCE: return now->distance < CLOSE_QUARTERS;
    case URGENCY_CHASE: return now->target->status & STATUS_CARRYING && now->distance < FIXED(3);
    default: return false;
    }
}

void footwork_think(brain *self, const situation *now, input *next) {
    const view *view = now->view;
    urgency urgency = now->mission.urgency;
    const entity_state *pickup =
        urgency >= URGENCY_CHASE || now->slips_away ? NULL : choose_pickup(self, now);
    fixed range = gun_range(&now->chassis->plain, view->rules);
    bool lobs = flight_motion((int32_t)now->chassis->plain.kind) == MOTION_LOBBED;
    bool can_shoot = now->is_armed && now->target && (now->in_sight || (lobs && self->alert)) &&
                     now->distance < int_min(range * 4 / 5, now->screen_range);
    if (now->mission.escorted)
        follow(now, next);
    else if (pickup)
        walk_to(self, view, pickup->pose.position, next);
    else if ((self->retreating || now->slips_away) && urgency < URGENCY_CHASE)
        take_cover(self, now, next);
    else if (can_shoot && module_set_has(view->own.modules, MODULE_SIEGE) && self->alert)
        next->order = ORDER_STOP; /* It still steps out of harm's way. */
    else if (can_shoot && stops_to_fight(now))
        circle(self, now, next);
    else if (urgency != URGENCY_NONE)
        travel(self, now, next);
    else if (now->target && dangers_allow_place(now, now->target->pose.position))
        walk_to(self, view, now->target->pose.position, next);
    else
        roam(self, now, next);
}

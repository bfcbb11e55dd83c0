#include "common/ai/hunter/situation.h"

#include "common/game/sweep.h"

/* The most cunning go after someone behind a wall from this far, and the others from less. */
enum { SCENT_RANGE = 16 * FIXED_ONE };
enum {
    THREAT_RANGE = 13 * FIXED_ONE,
    CROWD_RANGE = 4 * FIXED_ONE,
    WARY_RANGE = 5 * FIXED_ONE,
    FOES_MAX = 3
};

static bool is_attackable(const view *view, const entity_state *other) {
    return other->health > 0 && !(other->status & STATUS_SHIELDED) &&
           view_is_opponent(view, other->id, other->team);
}

/* The nearest is cheapest. A greedy bot would go farther for one that is nearly dead, and any for a
 * carrier. */
static fixed cost_of(const brain *self, const view *view, const entity_state *other,
                     fixed distance) {
    int32_t percent = int_min(100 * other->health / view->rules->health, 150);
    return distance + percent * self->skill->greed / 100 -
           (other->id == self->target ? FIXED(2.5) : 0) -
           (other->status & STATUS_CARRYING ? FIXED(12) : 0);
}

static bool can_move_others(const entity_state *other) {
    return other->kind == KIND_CHARACTER &&
           (chassis_defs[other->chassis]->dash_shove > 0 || other->orb.kind == ORB_MAGNETIC);
}

static int count_crowd(const view *view, const entity_state *target) {
    int crowd = 0;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *other = &view->entities.items[i];
        crowd += other != target && is_attackable(view, other) &&
                 vec2_within(other->pose.position, target->pose.position, CROWD_RANGE);
    }
    return crowd;
}

/* With one life, it leaves alone whoever keeps away. */
static bool is_worth_a_fight(const brain *self, const view *view, const entity_state *other,
                             fixed distance, bool in_sight) {
    if (other->status & STATUS_CARRYING)
        return true;
    if (view->mode->one_life)
        return in_sight || (other->id == self->target && distance < CROWD_RANGE);
    return in_sight || distance <= self->skill->cunning * SCENT_RANGE / 100 + FIXED(3);
}

/* With one life, and most of the deck still to hide in, a fight has more to lose than to gain,
 * until someone in the squad is hurt. */
static bool keeps_away(const situation *now) {
    const view *view = now->view;
    if (!view->mode->one_life || !now->target || now->health_percent < 100 ||
        now->distance < WARY_RANGE)
        return false;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *ally = &view->entities.items[i];
        if (ally->kind == KIND_CHARACTER && !view_is_opponent(view, ally->id, ally->team) &&
            !(ally->status & STATUS_OUT) && ally->health < entity_full_health(ally, view->rules))
            return false;
    }
    int sections = 0;
    for (int i = 0; i < view->pieces.count; i++)
        sections += view->pieces.items[i].type == PIECE_HAZARD;
    return 4 * now->hazards->count < 3 * sections;
}

situation situation_read(const brain *self, const view *view, hazards *hazards) {
    hazards->count = 0;
    for (int i = 0; i < view->pieces.count; i++)
        hazards_add(hazards, &view->pieces.items[i], view->own.standing.team);
    int32_t chassis = view->own.body.chassis;
    situation now = {.view = view,
                     .map = &view->terrain->map,
                     .chassis = chassis_defs[chassis],
                     .hazards = hazards,
                     .here = view->own.pose.position,
                     .health_percent = int_min(
                         100 * view->own.health / chassis_health(chassis, view->rules), 100)};
    const body *body = &view->own.body;
    now.is_armed = body_is_armed(body);
    now.is_harmless =
        !now.is_armed && !body_may_act(body, ACTION_KILL) && !body_may_act(body, ACTION_DRAIN);
    fixed best_cost = INT32_MAX;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *other = &view->entities.items[i];
        if (!is_attackable(view, other))
            continue;
        vec2 there = other->pose.position;
        fixed distance = vec2_distance(now.here, there),
              cost = cost_of(self, view, other, distance);
        bool threatens = distance < THREAT_RANGE && now.foes < FOES_MAX;
        if (cost >= best_cost && !threatens)
            continue;
        bool in_sight = sweep_in_sight(now.map, now.here, there);
        now.foes += threatens && in_sight;
        now.fears_pits |= threatens && in_sight && can_move_others(other);
        if (!is_worth_a_fight(self, view, other, distance, in_sight))
            continue;
        cost += in_sight ? 0 : FIXED(9);
        if (cost < best_cost &&
            (in_sight ||
             regions_connected(&view->terrain->regions, cell_at(now.here), cell_at(there)))) {
            now.target = other;
            now.distance = distance;
            now.in_sight = in_sight;
            best_cost = cost;
        }
    }
    now.screen_range = now.target && now.target->kind == KIND_CHARACTER
                           ? sweep_to_edge(screen_half_size(view->rules),
                                           angle_towards(now.here, now.target->pose.position))
                           : POSITION_MAX;
    now.slips_away = keeps_away(&now);
    if (now.slips_away) {
        now.target = NULL;
        now.in_sight = false;
    }
    if (now.target && view->own.body.orb.kind != ORB_NONE)
        now.crowd = count_crowd(view, now.target);
    return now;
}

bool situation_leads_to_pit(const tilemap *map, vec2 from, angle direction, fixed distance) {
    vec2 step = angle_vector(direction, FIXED_HALF);
    for (fixed gone = FIXED_HALF; gone <= distance; gone += FIXED_HALF) {
        cell_kind kind = tilemap_kind(map, cell_at(from = vec2_add(from, step)));
        if (cell_kind_has(kind, CELL_BLOCKS_WALKING))
            return kind == CELL_PIT;
    }
    return false;
}

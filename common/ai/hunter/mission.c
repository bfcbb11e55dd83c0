#include "common/ai/hunter/mission.h"

#include "common/game/sweep.h"

enum {
    RETHINK_TICKS = 2 * TICK_HZ,
    SPELL_TICKS = 40 * TICK_HZ,
    GUARD_RADIUS = 5 * FIXED_ONE,
    SQUAD_RADIUS = 6 * FIXED_ONE,
    REVIVE_RANGE = 45 * FIXED_ONE,
    ESCORT_RANGE = 14 * FIXED_ONE,
    LOYALTY = 4,
    PRESSED_RANGE = 5 * FIXED_ONE,
    GRAB_RANGE = 7 * FIXED_ONE,
};

static int32_t own_team(const situation *now) {
    return now->view->own.standing.team;
}

static bool is_ours(const situation *now, const entity_state *state) {
    return state->team != TEAM_NONE && state->team == own_team(now);
}

static fixed distance_to(const situation *now, const entity_state *state) {
    return vec2_distance(now->here, state->pose.position);
}

static const entity_state *find_entity(const view *view, entity_id id) {
    for (int i = 0; id && i < view->entities.count; i++)
        if (view->entities.items[i].id == id)
            return &view->entities.items[i];
    return NULL;
}

/* A number that is the same for this bot and this piece throughout one life, so that allies who see
 * the same things still divide the work between them. */
static int32_t leaning(const brain *self, const situation *now, entity_id piece, int32_t limit) {
    rng rng = {self->temperament + ((uint64_t)now->view->own.standing.deaths << 32) +
               (uint32_t)piece};
    return rng_below(&rng, limit);
}

static mission go_to(vec2 place, urgency urgency) {
    return (mission){urgency, box_square(place, 0), .escorted = 0};
}

/* To turn back from a small hazard that it could not go round would only lead to it again. */
static bool is_nearly_through(const situation *now) {
    const own_state *own = &now->view->own;
    vec2 ahead = vec2_add(now->here, vec2_resize(own->pose.velocity, FIXED(7)));
    return route_is_walking(&own->body.route) && hazards_at(now->hazards, ahead) == HAZARD_NONE &&
           hazards_at(now->hazards, cell_centre(own->body.route.goal)) == HAZARD_NONE;
}

static mission flee_hazard(brain *self, const situation *now) {
    const view *view = now->view;
    hazard_level level = hazards_at(now->hazards, now->here);
    if (level == HAZARD_NONE)
        return (mission){.urgency = URGENCY_NONE};
    if (level == HAZARD_ACTIVE && is_nearly_through(now))
        return go_to(cell_centre(view->own.body.route.goal), URGENCY_RUN);
    if (view->tick >= self->way_out_at) {
        self->way_out_at = view->tick + RETHINK_TICKS;
        if (hazards_at(now->hazards, cell_centre(self->way_out)) != HAZARD_NONE ||
            !vec2_within(now->here, cell_centre(self->way_out), self->way_out_distance))
            self->has_way_out =
                hazards_find_way_out(now->hazards, view->terrain, now->here, &self->way_out);
        self->way_out_distance = vec2_distance(now->here, cell_centre(self->way_out)) + FIXED(12);
    }
    return self->has_way_out ? go_to(cell_centre(self->way_out), URGENCY_RUN)
                             : (mission){.urgency = URGENCY_NONE};
}

/* It finishes a fight before it kneels down. Enemies leave no such pause, so among them it goes
 * while it is healthy, if it is near. */
static mission revive_ally(const brain *self, const situation *now) {
    const view *view = now->view;
    bool braves_fire =
        mode_is_cooperative(view->mode) && now->health_percent > 100 - self->skill->cunning / 2;
    fixed range = now->foes == 0 ? REVIVE_RANGE : braves_fire ? ESCORT_RANGE : 0;
    for (int i = 0; i < view->entities.count && range > 0; i++) {
        const entity_state *ally = &view->entities.items[i];
        if (ally->status & STATUS_DOWNED && is_ours(now, ally) && distance_to(now, ally) < range &&
            hazards_at(now->hazards, ally->pose.position) != HAZARD_ACTIVE)
            return (mission){URGENCY_RUN, box_square(ally->pose.position, 0), ally->id};
    }
    return (mission){.urgency = URGENCY_NONE};
}

/* A way round walls may lead past something that is nearer as the crow flies. So that a bot does
 * not turn back and forth between two things that are anyone's, it favours its last choice. */
static fixed cost_to_reach(const brain *self, const situation *now, const entity_state *piece) {
    bool is_chosen = piece->id == self->objective && piece->team == TEAM_NONE;
    return distance_to(now, piece) / (is_chosen ? LOYALTY : 1);
}

static const entity_state *nearest_piece(const brain *self, const situation *now, piece_kind kind) {
    const entity_state *nearest = NULL;
    for (int i = 0; i < now->view->pieces.count; i++) {
        const entity_state *piece = &now->view->pieces.items[i];
        if (piece->type == (int32_t)kind && !(piece->piece.flags & PIECE_IDLE) &&
            (piece->team == TEAM_NONE || is_ours(now, piece)) &&
            (!nearest || cost_to_reach(self, now, piece) < cost_to_reach(self, now, nearest)))
            nearest = piece;
    }
    return nearest;
}

/* In a team of two or more, one spell in four is spent guarding the team's own item. Spells go by
 * the clock, since guards who met nobody would never die. */
static bool is_defender(const brain *self, const situation *now) {
    rng rng = {self->temperament + (uint64_t)(now->view->tick / SPELL_TICKS)};
    return now->view->match.players >= 2 * now->view->mode->teams && rng_percent(&rng, 25);
}

typedef struct offer {
    mission mission;
    fixed merit;
} offer;

static offer judge_own_item(const brain *self, const situation *now, const entity_state *item) {
    fixed distance = distance_to(now, item);
    vec2 at = item->pose.position;
    if (item->piece.flags & PIECE_AWAY)
        return (offer){go_to(at, item->owner             ? URGENCY_CHASE
                                 : distance < GRAB_RANGE ? URGENCY_RUN
                                                         : URGENCY_ADVANCE),
                       (is_defender(self, now) ? FIXED(60) : FIXED(14)) - distance};
    bool guards = is_defender(self, now) && !(item->piece.flags & PIECE_IDLE);
    return (offer){{guards ? URGENCY_HOLD : URGENCY_NONE, box_square(at, GUARD_RADIUS), 0},
                   FIXED(12) - distance / 4};
}

/* An item that the bot cannot see the carrier of is taken to be an ally's if it is not the team's
 * own. */
static offer judge_other_item(const brain *self, const situation *now, const entity_state *item) {
    fixed distance = item->owner ? distance_to(now, item) : cost_to_reach(self, now, item);
    vec2 at = item->pose.position;
    const entity_state *carrier = find_entity(now->view, item->owner);
    if (item->piece.flags & PIECE_IDLE)
        return (offer){{URGENCY_HOLD, box_square(at, 3 * GUARD_RADIUS), 0}, -FIXED(10) - distance};
    if (!item->owner)
        return (offer){go_to(at, distance < GRAB_RANGE ? URGENCY_RUN : URGENCY_ADVANCE),
                       (distance < GRAB_RANGE ? FIXED(30) : 0) - distance};
    if (carrier && !is_ours(now, carrier))
        return (offer){go_to(at, URGENCY_CHASE), FIXED(10) - distance};
    bool escorts = carrier && distance < ESCORT_RANGE &&
                   (!(carrier->status & STATUS_ESCORTED) || now->view->own.target == carrier->id);
    return (offer){{escorts ? URGENCY_RUN : URGENCY_HOLD,
                    box_square(at, escorts ? 0 : GUARD_RADIUS), escorts ? carrier->id : 0},
                   -distance};
}

/* A zone is worth most when it is being lost, and least when it is safely held. The more pieces
 * there are, the farther a bot goes for one of its own liking, so that a crowd spreads out. */
static offer judge_zone(const brain *self, const situation *now, const entity_state *zone) {
    bool is_inside = box_contains(piece_area(zone), now->here);
    bool is_disputed = zone->piece.value > 0 || zone->piece.flags & PIECE_CONTESTED;
    fixed merit = !is_ours(now, zone) ? FIXED(40) : is_disputed ? FIXED(46) : -FIXED(30);
    merit += leaning(self, now, zone->id, FIXED(14) + now->view->pieces.count * FIXED(2));
    merit += zone->id == self->objective ? FIXED(6) : 0;
    merit += is_inside && is_disputed ? FIXED(20) : 0;
    return (offer){
        {zone->piece.flags & PIECE_IDLE ? URGENCY_NONE : URGENCY_HOLD, piece_area(zone), 0},
        merit - distance_to(now, zone)};
}

static mission choose_objective(brain *self, const situation *now) {
    offer best = {.merit = INT32_MIN};
    entity_id chosen = 0;
    for (int i = 0; i < now->view->pieces.count; i++) {
        const entity_state *piece = &now->view->pieces.items[i];
        if (piece->type != PIECE_ZONE && piece->type != PIECE_ITEM)
            continue;
        offer offer = piece->type == PIECE_ZONE ? judge_zone(self, now, piece)
                      : is_ours(now, piece)     ? judge_own_item(self, now, piece)
                                                : judge_other_item(self, now, piece);
        if (offer.mission.urgency != URGENCY_NONE && offer.merit > best.merit) {
            best = offer;
            chosen = piece->id;
        }
    }
    self->objective = chosen;
    return best.mission;
}

/* A squad keeps near its first living person or, if it has none, its first bot. */
static mission keep_with_squad(const situation *now) {
    const view *view = now->view;
    const entity_state *leader = NULL;
    int64_t least = (int64_t)ID_MAX + view->own.standing.id;
    for (int i = 0; i < view->entities.count && team_is_squad(own_team(now)); i++) {
        const entity_state *ally = &view->entities.items[i];
        int64_t order = ally->id + (ally->status & STATUS_BOT ? (int64_t)ID_MAX : 0);
        if (ally->health > 0 && is_ours(now, ally) && order < least) {
            least = order;
            leader = ally;
        }
    }
    if (!leader || now->target || hazards_at(now->hazards, leader->pose.position) != HAZARD_NONE)
        return (mission){.urgency = URGENCY_NONE};
    return (mission){URGENCY_HOLD, box_square(leader->pose.position, SQUAD_RADIUS), 0};
}

static mission choose(brain *self, const situation *now) {
    mission found = flee_hazard(self, now);
    if (found.urgency != URGENCY_NONE || self->handicaps & HANDICAP_GOALS)
        return found;
    const entity_state *place = nearest_piece(self, now, PIECE_WAYPOINT);
    bool carries = now->view->own.body.status & STATUS_CARRYING;
    if (place) {
        self->objective = place->id;
        return (mission){carries ? URGENCY_RUN : URGENCY_ADVANCE, piece_area(place), 0};
    }
    if (carries && (place = nearest_piece(self, now, PIECE_GOAL)))
        return (mission){URGENCY_RUN, piece_area(place), 0};
    found = revive_ally(self, now);
    found = found.urgency != URGENCY_NONE ? found : choose_objective(self, now);
    return found.urgency != URGENCY_NONE ? found : keep_with_squad(now);
}

void mission_choose(brain *self, situation *now) {
    if (now->view->pieces.count > 0 || mode_is_cooperative(now->view->mode))
        now->mission = choose(self, now);
}

static void throw_at(const brain *self, const situation *now, vec2 there, input *next) {
    angle wanted = angle_towards(now->here, there);
    next->aim = angle_approach(self->last.aim, wanted, self->skill->turn);
    next->range = input_range(vec2_distance(now->here, there));
    next->buttons |= next->aim == angle_wrap(wanted) ? BUTTON_SWING : 0;
}

/* A net takes an item that is thrown in. The shot is for its side, and as hard as can be. */
static bool shoot(const brain *self, const situation *now, input *next) {
    const entity_state *net = nearest_piece(self, now, PIECE_GOAL);
    if (!net || net->piece.look != PIECE_LOOK_NET ||
        distance_to(now, net) > now->view->rules->throw_range * 2 / 3)
        return false;
    vec2 half = net->piece.half_size;
    vec2 side = vec2_scale(half.x > half.y ? (vec2){half.x, 0} : (vec2){0, half.y},
                           self->strafe * FIXED(0.6));
    vec2 corner = vec2_add(net->pose.position, side);
    if (!sweep_in_sight(now->map, now->here, corner))
        return false;
    throw_at(self, now, corner, next);
    next->range = RANGE_MAX;
    return true;
}

/* One who is nearly dead, or slowed, passes to a healthier ally who is nearer the goal. Where
 * nobody is armed, one who is about to be caught passes forwards. */
void mission_pass(const brain *self, const situation *now, input *next) {
    const view *view = now->view;
    if (!(view->own.body.status & STATUS_CARRYING))
        return;
    next->buttons &= ~BUTTON_SWING;
    if (shoot(self, now, next) || !self->alert || now->foes == 0)
        return;
    bool is_pressed = !now->is_armed && now->target && now->distance < PRESSED_RANGE;
    if (!is_pressed && now->health_percent > 35 && !(view->own.body.status & STATUS_SLOWED))
        return;
    vec2 goal = box_centre(now->mission.area);
    fixed farthest = vec2_distance(now->here, goal) + (is_pressed ? -FIXED(2) : FIXED(2));
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *ally = &view->entities.items[i];
        vec2 there = ally->pose.position;
        if (is_ours(now, ally) && ally->health > (is_pressed ? 0 : view->own.health) &&
            vec2_within(now->here, there, view->rules->throw_range) &&
            vec2_distance(there, goal) < farthest && sweep_in_sight(now->map, now->here, there)) {
            throw_at(self, now, there, next);
            return;
        }
    }
}

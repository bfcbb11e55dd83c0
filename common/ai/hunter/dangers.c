#include "common/ai/hunter/dangers.h"

#include "common/game/sweep.h"
#include "common/game/walk.h"

enum {
    FORESIGHT_TICKS = 26,
    THREATS_MAX = 24,
    AREAS_MAX = 8,
    DIRECTIONS = 8,
    IMMINENT = SWEEP_WHOLE * 3 / 4,
    BARREL_SEARCH = 3,
};

/* A circle that will hurt whoever is in it after so many ticks. */
typedef struct area {
    vec2 centre;
    fixed radius;
    int32_t ticks;
} area;

typedef struct threats {
    const shot_state *shots[THREATS_MAX];
    area areas[AREAS_MAX];
    int shot_count, area_count;
    const entity_state *aimer;  /* Its line is on the bot. */
    const entity_state *killer; /* It is winding up beside the bot. */
} threats;

bool dangers_allow_place(const situation *now, vec2 place) {
    return now->hazards->count == 0 ||
           hazards_at(now->hazards, place) <= hazards_at(now->hazards, now->here);
}

bool dangers_allow_step(const situation *now, angle direction) {
    vec2 then = vec2_add(now->here, angle_vector(direction, FIXED(0.9)));
    return sweep_fits(now->map, now->here, then, WALK_HALF_SIZE) && dangers_allow_place(now, then);
}

bool dangers_allow_dash(const situation *now, angle direction) {
    const view *view = now->view;
    vec2 end = body_dash_end(&view->own.body, now->here, direction, now->map, view->rules);
    return !walk_overhangs(now->map, end) && dangers_allow_place(now, end);
}

static void add_area(threats *found, const situation *now, area area) {
    area.radius += CHARACTER_HALF_SIZE;
    if (found->area_count < AREAS_MAX &&
        vec2_within(now->here, area.centre, area.radius + FIXED(2.5)))
        found->areas[found->area_count++] = area;
}

/* The enemies' bullets are slow enough for anyone to see coming. */
static void find_shots(const brain *self, const situation *now, threats *found) {
    const view *view = now->view;
    bool cooperative = mode_is_cooperative(view->mode);
    box within_reach =
        box_square(now->here, view->rules->walk_speed * FORESIGHT_TICKS / 2 + FIXED_ONE);
    for (int i = 0; i < view->shots.count && found->shot_count < THREATS_MAX; i++) {
        const shot_state *shot = &view->shots.items[i];
        shot_motion motion = flight_motion(shot->kind);
        if (shot->age < self->skill->reaction || !view_is_opponent(view, shot->owner, shot->team))
            continue;
        if (motion == MOTION_LINGERS)
            add_area(found, now, (area){shot->end, shot->half_size, TICK_HZ / 4});
        else if (!self->watchful && !cooperative)
            continue;
        else if (motion == MOTION_LOBBED)
            add_area(found, now, (area){shot->end, shot->half_size, shot->ticks_left});
        else if (sweep_box(within_reach, shot->position,
                           vec2_times(shot->velocity, FORESIGHT_TICKS)) != SWEEP_CLEAR &&
                 sweep_in_sight(now->map, shot->position, now->here))
            found->shots[found->shot_count++] = shot;
    }
}

/* A lit barrel is a changed cell, and those are few. */
static void find_lit_barrels(const situation *now, threats *found) {
    const cell_changes *changes = now->map->changes;
    cell middle = cell_at(now->here), corner = {middle.x - BARREL_SEARCH, middle.y - BARREL_SEARCH};
    if (!tilemap_is_changed(now->map))
        return;
    for (int i = cell_changes_seek(changes, corner);
         i < changes->count && changes->items[i].y <= middle.y + BARREL_SEARCH; i++)
        if (changes->items[i].kind == CELL_BARREL_LIT)
            add_area(found, now,
                     (area){cell_centre(cell_change_at(&changes->items[i])),
                            now->view->rules->barrel_range, TICK_HZ / 3});
}

static void find_warnings(brain *self, const situation *now, threats *found) {
    const view *view = now->view;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *other = &view->entities.items[i];
        vec2 there = other->pose.position;
        if (!(other->status & (STATUS_WINDING_UP | STATUS_AIMING)) ||
            !view_is_opponent(view, other->id, other->team))
            continue;
        if (other->status & STATUS_WINDING_UP && vec2_within(now->here, there, FIXED(2)))
            found->killer = other;
        else if (other->status & STATUS_AIMING &&
                 int_abs(angle_between(other->pose.heading, angle_towards(there, now->here))) <
                     DEGREES(9) &&
                 sweep_in_sight(now->map, there, now->here))
            found->aimer = other;
    }
    self->warned_ticks =
        found->killer || found->aimer ? self->warned_ticks + TICKS_PER_SNAPSHOT : 0;
    if (self->warned_ticks <= self->skill->reaction || !self->watchful)
        found->killer = found->aimer = NULL;
}

/* Scores the harm that the bot would meet at this velocity. A sooner hit counts for more. */
static int32_t harm_of(const situation *now, const threats *incoming, vec2 velocity) {
    int32_t harm = 0;
    for (int i = 0; i < incoming->shot_count; i++) {
        const shot_state *shot = incoming->shots[i];
        box target = box_square(now->here, CHARACTER_HALF_SIZE + shot->half_size + FIXED(0.1));
        harm += SWEEP_CLEAR -
                sweep_box(target, shot->position,
                          vec2_times(vec2_sub(shot->velocity, velocity), FORESIGHT_TICKS));
    }
    for (const area *area = incoming->areas; area < incoming->areas + incoming->area_count;
         area++) {
        vec2 then =
            vec2_add(now->here, vec2_times(velocity, int_min(area->ticks, FORESIGHT_TICKS)));
        fixed depth = area->radius - vec2_distance(then, area->centre);
        harm += depth > 0 ? SWEEP_WHOLE / 2 + SWEEP_WHOLE / area->radius * depth : 0;
    }
    return harm;
}

static void go(input *next, angle direction) {
    next->order = ORDER_NONE;
    next->move = angle_vector(direction, MOVE_FULL);
}

static void dash(const situation *now, input *next, angle direction) {
    if (now->view->own.body.dash_cooldown > 0 || !dangers_allow_dash(now, direction))
        return;
    go(next, direction);
    next->buttons |= BUTTON_DASH;
}

void dangers_avoid(brain *self, const situation *now, input *next) {
    const view *view = now->view;
    threats incoming = {.shot_count = 0};
    find_warnings(self, now, &incoming);
    if (incoming.killer)
        dash(now, next, angle_towards(incoming.killer->pose.position, now->here));
    else if (incoming.aimer)
        dash(now, next, incoming.aimer->pose.heading + self->strafe * ANGLE_QUARTER);
    if (next->buttons & BUTTON_DASH)
        return;
    find_shots(self, now, &incoming);
    if (self->watchful)
        find_lit_barrels(now, &incoming);
    fixed speed = fixed_mul(view->rules->walk_speed, now->chassis->pace);
    vec2 intended =
        vec2_is_zero(next->move) ? view->own.pose.velocity : vec2_resize(next->move, speed);
    int32_t least = harm_of(now, &incoming, intended);
    /* The directions nearest to the one intended come first, and so win a tie. */
    for (int i = 1; i <= DIRECTIONS && least > 0; i++) {
        angle direction =
            angle_of(intended) + (i % 2 ? -1 : 1) * (i / 2) * (ANGLE_TURN / DIRECTIONS);
        int32_t harm = harm_of(now, &incoming, angle_vector(direction, speed));
        if (harm < least && dangers_allow_step(now, direction)) {
            least = harm;
            go(next, direction);
        }
    }
    bool dash_protects = view->own.modules & (1 << MODULE_PHASE | 1 << MODULE_REPULSOR);
    bool dash_attacks = view->own.modules & (1 << MODULE_AFTERBURNER | 1 << MODULE_COLD_SNAP) &&
                        now->in_sight && now->distance < FIXED(3.5);
    if ((least > (dash_protects ? 0 : IMMINENT) || dash_attacks) && !vec2_is_zero(next->move) &&
        rng_percent(&self->rng, self->skill->dodging / 3))
        dash(now, next, angle_of(next->move));
}

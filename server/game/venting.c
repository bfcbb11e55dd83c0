#include "server/game/venting.h"

#include "common/base/text.h"
#include "common/map/marker_plan.h"
#include "server/game/pieces.h"

/* A hazard's `note` is the tick at which it vents. */

enum {
    LEAST_TICKS = 280 * TICK_HZ,
    DISTRICT_TICKS = 4 * TICK_HZ, /* Each district adds this. */
    FIRST_PERCENT = 16,           /* The first district vents after this share of the time... */
    LAST_PERCENT = 72,            /* ...and the last but one after this. */
    FIRST_PART_PERCENT = 82,
    PARTS_A_SIDE = 3,
    NOTICE_GAP = 12 * TICK_HZ,
    THINNING_TICKS = 30 * TICK_HZ,   /* In this time a vacuum gains as much again of its damage. */
    LAST_STAND_TICKS = 15 * TICK_HZ, /* A time limit leaves this long after the last part. */
};

static bool is_waiting(const entity *piece) {
    return piece->type == PIECE_HAZARD && piece->piece.state.look == PIECE_LOOK_VACUUM &&
           !piece->removed && piece_is(piece, PIECE_IDLE);
}

static entity *add_section(world *world, const map_marker *marker) {
    entity *section = pieces_add_at(world, PIECE_HAZARD, PIECE_LOOK_VACUUM, marker);
    if (section) {
        section->team = TEAM_NONE;
        piece_set_flag(section, PIECE_IDLE, true);
    }
    return section;
}

void venting_prepare(world *world, venting *self) {
    marker_plan plan;
    marker_plan_make(&plan, world->cells.loaded, (marker_wants){.districts = true});
    for (int i = 0; i < plan.district_count; i++)
        add_section(world, &plan.districts[i]);
    self->ticks = LEAST_TICKS + plan.district_count * DISTRICT_TICKS;
}

/* The distance is to the section's nearest edge, so the one that holds the place is at 0, and every
 * other has a nearer neighbour to flee to. */
static fixed distance_to(const entity *section, vec2 place) {
    box area = piece_box(section);
    return vec2_distance(place, (vec2){int_clamp(place.x, area.min.x, area.max.x - 1),
                                       int_clamp(place.y, area.min.y, area.max.y - 1)});
}

/* Returns the section with no time yet that is farthest from the last place, and counts all such.
 */
static entity *farthest_untimed(world *world, const venting *self, int *count) {
    entity *farthest = NULL;
    *count = 0;
    for (int i = 0; i < world->piece_count; i++) {
        entity *section = world_piece(world, i);
        if (!is_waiting(section) || section->piece.note)
            continue;
        ++*count;
        if (!farthest ||
            distance_to(section, self->last_place) > distance_to(farthest, self->last_place))
            farthest = section;
    }
    return farthest;
}

/* Times all the sections that have no time but the nearest, which it returns. The many at the rim
 * follow each other quickly, and the few in the middle slowly. */
static entity *schedule(world *world, const venting *self, int first_percent, int last_percent) {
    int count, left;
    entity *next = farthest_untimed(world, self, &count);
    for (int done = 0; done < count - 1; done++) {
        fixed share = count > 2 ? FIXED_ONE * done / (count - 2) : FIXED_ONE;
        share = (share + fixed_mul(share, share)) / 2;
        next->piece.note = self->began + fixed_lerp(self->ticks / 100 * first_percent,
                                                    self->ticks / 100 * last_percent, share);
        next = farthest_untimed(world, self, &left);
    }
    return next;
}

void venting_start(world *world, venting *self) {
    const rules *rules = &world->rules;
    self->began = world->tick;
    self->ticks = rules->vent_time ? rules->vent_time : self->ticks;
    if (rules->time_limit)
        self->ticks = int_min(self->ticks,
                              int_max(rules->time_limit - LAST_STAND_TICKS, rules->time_limit / 2));
    self->last_place = cell_centre(regions_random_cell(&world->terrain->regions, &world->rng));
    const entity *last = schedule(world, self, FIRST_PERCENT, LAST_PERCENT);
    self->last_district = last ? last->id : 0;
    self->clock = pieces_add_counter(world, "Next vent", PIECE_LOOK_CLOCK);
}

static void split(world *world, venting *self, entity *district) {
    box area = piece_box(district);
    cell corner = cell_at(area.min), size = cell_at(vec2_sub(area.max, area.min));
    map_marker part = {.kind = MARKER_DISTRICT};
    text_clean(part.label, sizeof part.label, district->piece.label);
    district->removed = true;
    for (int y = 0; y < PARTS_A_SIDE; y++)
        for (int x = 0; x < PARTS_A_SIDE; x++) {
            part.cells = (cell_box){
                {corner.x + size.x * x / PARTS_A_SIDE, corner.y + size.y * y / PARTS_A_SIDE},
                {corner.x + size.x * (x + 1) / PARTS_A_SIDE - 1,
                 corner.y + size.y * (y + 1) / PARTS_A_SIDE - 1}};
            if (cell_box_contains(part.cells, part.cells.min))
                add_section(world, &part);
        }
    entity *last = schedule(world, self, FIRST_PART_PERCENT, 94);
    if (last)
        last->piece.note = self->began + self->ticks;
    pieces_notice(world, PIECE_LOOK_ALARM, TEAM_NONE, "Last stand in %s", part.label);
    self->announced_at = world->tick;
}

static void warn(world *world, venting *self, entity *section) {
    piece_set_timer(section, int_max(section->piece.note - world->tick, 1));
    if (self->announced_at && world->tick < self->announced_at + NOTICE_GAP)
        return;
    self->announced_at = world->tick;
    pieces_notice(world, PIECE_LOOK_ALARM, TEAM_NONE, "%s%s vents in %d s",
                  self->last_district ? "" : "Part of ", section->piece.label,
                  section->piece.state.value);
}

/* A vacuum grows worse, or a squad that mends itself could sit in one for ever. */
static void thin_air(const world *world, entity *section) {
    int32_t ticks = int_clamp(world->tick - section->piece.note, 0, 100 * THINNING_TICKS);
    section->piece.damage =
        (int32_t)((int64_t)world->rules.vent_damage * (THINNING_TICKS + ticks) / THINNING_TICKS);
}

void venting_step(world *world, venting *self) {
    if ((world->tick - self->began) % TICK_HZ != 0)
        return;
    entity *last = world_find(world, self->last_district);
    if (last && world->tick >= self->began + self->ticks / 100 * LAST_PERCENT) {
        self->last_district = 0;
        split(world, self, last);
    }
    /* The parts are small, so a shorter warning does, and leaves somewhere unthreatened. */
    int32_t warning = world->rules.vent_warning / (self->last_district ? 1 : 2), next = 0;
    for (int i = 0; i < world->piece_count; i++) {
        entity *section = world_piece(world, i);
        int32_t due = section->piece.note;
        if (section->type == PIECE_HAZARD && due && !piece_is(section, PIECE_IDLE))
            thin_air(world, section);
        if (!is_waiting(section) || due == 0)
            continue;
        if (section->piece.ticks == 0 && due - world->tick <= warning)
            warn(world, self, section);
        next = next ? int_min(next, due) : due;
    }
    pieces_set_counter(world, self->clock, int_max(next - world->tick + TICK_HZ - 1, 0) / TICK_HZ);
}

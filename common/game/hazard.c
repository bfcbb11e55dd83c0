#include "common/game/hazard.h"

#include "common/game/sweep.h"

enum { DIRECTIONS = 16, FIRST_STEP = 2 * FIXED_ONE, MARGIN = 3 * FIXED_ONE / 2, DETOUR = 3 };

void hazards_add(hazards *hazards, const entity_state *piece, int32_t team) {
    hazard_level level = hazard_level_of(piece, team);
    if (level == HAZARD_NONE || hazards->count == COUNT_OF(hazards->items))
        return;
    hazards->items[hazards->count].area = piece_area(piece);
    hazards->items[hazards->count++].level = level;
}

static hazard_level worst_within(const hazards *hazards, vec2 place, fixed margin) {
    hazard_level worst = HAZARD_NONE;
    for (int i = 0; i < hazards->count; i++)
        if (hazards->items[i].level > worst &&
            box_contains(box_grown(hazards->items[i].area, margin), place))
            worst = hazards->items[i].level;
    return worst;
}

hazard_level hazards_at(const hazards *hazards, vec2 place) {
    return worst_within(hazards, place, 0);
}

static bool crosses_worse(const hazards *hazards, hazard_level level, vec2 from, vec2 to) {
    for (int i = 0; i < hazards->count; i++)
        if (hazards->items[i].level > level &&
            sweep_box(hazards->items[i].area, from, vec2_sub(to, from)) != SWEEP_CLEAR)
            return true;
    return false;
}

/* It looks along wider and wider rings, each turned a little from the last. Ground that is itself
 * under warning will do only if there is no other. Ground that lies beyond a worse hazard will do
 * only if any other is DETOUR times as far. */
bool hazards_find_way_out(const hazards *hazards, const terrain *terrain, vec2 from,
                          cell *way_out) {
    const tilemap *map = &terrain->map;
    hazard_level best = hazards_at(hazards, from), here = best;
    fixed farthest = (map->width + map->height) * FIXED_ONE;
    angle turn = 0;
    bool has_risky_way = false;
    for (fixed radius = FIRST_STEP; radius < farthest && best != HAZARD_NONE;
         radius += int_max(radius / 6, FIXED_ONE), turn += ANGLE_TURN / DIRECTIONS * 3 / 8)
        for (int i = 0; i < DIRECTIONS && best != HAZARD_NONE; i++) {
            vec2 place = vec2_add(from, angle_vector(turn + i * (ANGLE_TURN / DIRECTIONS), radius));
            if (!tilemap_is_open(map, cell_at(place)))
                continue;
            hazard_level level = worst_within(hazards, cell_centre(cell_at(place)), MARGIN);
            if (level >= best ||
                !regions_connected(&terrain->regions, cell_at(from), cell_at(place)))
                continue;
            if (!crosses_worse(hazards, here, from, place)) {
                best = level;
                *way_out = cell_at(place);
            } else if (!has_risky_way) {
                has_risky_way = true;
                *way_out = cell_at(place);
                farthest = int_min(farthest, DETOUR * radius);
            }
        }
    return best < here || has_risky_way;
}

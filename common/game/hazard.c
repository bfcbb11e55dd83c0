#include "common/game/hazard.h"

enum { DIRECTIONS = 16, FIRST_STEP = 2 * FIXED_ONE, MARGIN = 3 * FIXED_ONE / 2 };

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

/* It looks along wider and wider rings, each turned a little from the last. Ground that is itself
 * under warning will do only if there is no other. */
bool hazards_find_way_out(const hazards *hazards, const terrain *terrain, vec2 from,
                          cell *way_out) {
    const tilemap *map = &terrain->map;
    hazard_level best = hazards_at(hazards, from), here = best;
    fixed farthest = (map->width + map->height) * FIXED_ONE;
    angle turn = 0;
    for (fixed radius = FIRST_STEP; radius < farthest && best != HAZARD_NONE;
         radius += int_max(radius / 6, FIXED_ONE), turn += ANGLE_TURN / DIRECTIONS * 3 / 8)
        for (int i = 0; i < DIRECTIONS && best != HAZARD_NONE; i++) {
            vec2 place = vec2_add(from, angle_vector(turn + i * (ANGLE_TURN / DIRECTIONS), radius));
            if (!tilemap_is_open(map, cell_at(place)))
                continue;
            hazard_level level = worst_within(hazards, cell_centre(cell_at(place)), MARGIN);
            if (level < best &&
                regions_connected(&terrain->regions, cell_at(from), cell_at(place))) {
                best = level;
                *way_out = cell_at(place);
            }
        }
    return best < here;
}

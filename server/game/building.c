#include "server/game/building.h"

#include "common/game/walk.h"
#include "server/game/character.h"
#include "server/game/cover.h"
#include "server/game/world_cells.h"

enum { NEARBY_RINGS = 8 };

vec2 building_open_place(world *world, vec2 place) {
    const tilemap *map = world_map(world);
    cell middle = cell_at(place);
    if (tilemap_is_open(map, middle))
        return walk_step(map, place, (vec2){0}); /* This draws a box clear of any wall. */
    for (int ring = 1; ring <= NEARBY_RINGS; ring++) {
        vec2 best = {0};
        for (int y = -ring; y <= ring; y++)
            for (int x = -ring; x <= ring; x += int_abs(y) == ring ? 1 : 2 * ring) {
                cell at = {middle.x + x, middle.y + y};
                if (tilemap_is_open(map, at) &&
                    (vec2_is_zero(best) ||
                     vec2_distance(place, cell_centre(at)) < vec2_distance(place, best)))
                    best = cell_centre(at);
            }
        if (!vec2_is_zero(best))
            return best;
    }
    return cell_centre(regions_random_cell(&world->terrain->regions, &world->rng));
}

static bool takes_room(const entity *self) {
    return self->kind == KIND_PIECE ? self->type == PIECE_ITEM && !self->owner
                                    : self->kind == KIND_PICKUP || entity_is_alive(self);
}

static void clear_out(world *world, cell_box cells) {
    for (int i = 0; i < world_entity_count(world); i++) {
        entity *self = world_entity(world, i);
        cell at = cell_at(self->pose.position);
        int gap = cell_box_gap(cells, (cell_box){at, at});
        if (gap > 1 || !takes_room(self))
            continue;
        if (gap == 0)
            entity_teleport(self, building_open_place(world, self->pose.position));
        else
            self->pose.position = walk_step(world_map(world), self->pose.position, (vec2){0});
    }
}

bool building_fill(world *world, cell_box cells, cell_kind kind) {
    bool had_room = true;
    for (cell at = cells.min; at.y <= cells.max.y; at.y++)
        for (at.x = cells.min.x; at.x <= cells.max.x; at.x++) {
            cell_kind before = tilemap_kind(world_map(world), at);
            if (before == kind || before == CELL_TELEPORTER)
                continue;
            had_room &= world_set_cell(world, at, kind);
            cover_forget(world, at);
        }
    if (cell_kind_has(kind, CELL_STOPS_SHOTS))
        clear_out(world, cells);
    return had_room;
}

double building_work(const world *world, cell_box cells) {
    return cell_box_area(cells) * (50.0 + world_entity_count(world) + world->projectile_count);
}

cell_box building_cells_of(const world *world, const entity *piece) {
    const tilemap *map = world_map(world);
    box inner = box_grown(piece_box(piece), 1 - FIXED_HALF);
    cell middle = cell_at(piece->pose.position), min = cell_at(inner.min), max = cell_at(inner.max);
    return (cell_box){
        {int_clamp(min.x, 0, middle.x), int_clamp(min.y, 0, middle.y)},
        {int_clamp(max.x, middle.x, map->width - 1), int_clamp(max.y, middle.y, map->height - 1)}};
}

bool building_set_door(world *world, entity *door, bool open) {
    if (open && !piece_is(door, PIECE_IDLE))
        piece_report(world, door, PIECE_OPENED, NULL);
    piece_set_flag(door, PIECE_IDLE, open);
    return building_fill(world, building_cells_of(world, door), open ? CELL_FLOOR : CELL_DOOR);
}

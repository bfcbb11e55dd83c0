#include "server/game/cover.h"

#include "common/game/sweep.h"
#include "server/game/world_cells.h"

enum {
    FUSE_TICKS = TICK_HZ * 2 / 5, /* It is long enough for a dash, but not for a walk. */
    RETRY_TICKS = TICK_HZ / 2,
    BARREL_SHOVE = 5 * FIXED_ONE / 2,
};

/* Returns NULL if there is no room, which takes more crates from the console than it may add. */
static damaged_cell *record_of(world *world, cell at) {
    for (int i = 0; i < world->damaged_count; i++)
        if (cell_equal(world->damaged[i].at, at))
            return &world->damaged[i];
    if (world->damaged_count == world->max_damaged)
        return NULL;
    world->damaged[world->damaged_count] = (damaged_cell){.at = at};
    return &world->damaged[world->damaged_count++];
}

static void damage_crate(world *world, damaged_cell *crate, int32_t damage) {
    crate->damage += damage;
    crate->ticks = world->rules.rebuild_time;
    if (crate->damage >= world->rules.crate_health) {
        crate->damage = 0;
        world_set_cell(world, crate->at, CELL_CRATE_BROKEN);
        world_emit(world, (event){.type = EVENT_BREAK,
                                  .position = cell_centre(crate->at),
                                  .actor = crate->attacker});
    } else if (3 * crate->damage >= world->rules.crate_health) {
        world_set_cell(world, crate->at, CELL_CRATE_CRACKED);
    }
}

void cover_damage(world *world, cell at, entity_id attacker, int32_t team, int32_t damage) {
    cell_kind kind = tilemap_kind(world_map(world), at);
    if (!cell_kind_has(kind, CELL_BREAKS) || kind == CELL_BARREL_LIT || damage == 0)
        return;
    damaged_cell *record = record_of(world, at);
    if (!record)
        return;
    record->attacker = attacker;
    record->team = team;
    if (kind == CELL_BARREL) {
        record->ticks = FUSE_TICKS;
        world_set_cell(world, at, CELL_BARREL_LIT);
    } else {
        damage_crate(world, record, damage);
    }
}

/* A sweep ends within a few units of the edge that stopped it, on one axis or at a corner. */
static cell cell_ahead(const tilemap *map, vec2 end, vec2 velocity) {
    enum { NUDGE = 4 };
    vec2 beyond = {end.x + NUDGE * int_sign(velocity.x), end.y + NUDGE * int_sign(velocity.y)};
    const cell beside[] = {cell_at((vec2){beyond.x, end.y}), cell_at((vec2){end.x, beyond.y})};
    for (int i = 0; i < COUNT_OF(beside); i++)
        if (tilemap_stops_shots(map, beside[i]))
            return beside[i];
    return cell_at(beyond);
}

void cover_strike(world *world, vec2 end, vec2 velocity, entity_id attacker, int32_t team,
                  int32_t damage) {
    cover_damage(world, cell_ahead(world_map(world), end, velocity), attacker, team, damage);
}

static bool is_exposed(const tilemap *map, vec2 from, cell at) {
    vec2 way = vec2_sub(cell_centre(at), from);
    vec2 end = sweep_point(from, way, sweep_walls(map, from, way));
    return cell_equal(cell_ahead(map, end, way), at);
}

/* What stands nearest shelters what is behind it, so all are found before any is broken. */
void cover_blast(world *world, const blast *blast) {
    enum { CAUGHT_MAX = 64 };
    const tilemap *map = world_map(world);
    int32_t damage = world->rules.crate_health;
    cover_damage(world, cell_at(blast->centre), blast->owner, blast->team, damage);
    box reach = box_square(blast->centre, blast->radius);
    cell first = cell_at(reach.min), last = cell_at(reach.max), caught[CAUGHT_MAX];
    int count = 0;
    for (cell at = first; at.y <= last.y; at.y++)
        for (at.x = first.x; at.x <= last.x && count < CAUGHT_MAX; at.x++)
            if (tilemap_has(map, at, CELL_BREAKS) &&
                vec2_within(blast->centre, cell_centre(at), blast->radius) &&
                is_exposed(map, blast->centre, at))
                caught[count++] = at;
    for (int i = 0; i < count; i++)
        cover_damage(world, caught[i], blast->owner, blast->team, damage);
}

/* It spares the allies of whoever lit it, so that it is no way to harm one's own team. */
static void explode(world *world, damaged_cell *barrel) {
    blast blast = {.owner = barrel->attacker,
                   .team = barrel->team,
                   .cause = CAUSE_BARREL,
                   .centre = cell_centre(barrel->at),
                   .radius = world->rules.barrel_range,
                   .damage = world->rules.barrel_damage,
                   .shove = BARREL_SHOVE,
                   .hurts_owner = true};
    barrel->ticks = world->rules.rebuild_time;
    world_set_cell(world, barrel->at, CELL_BARREL_BROKEN);
    blast_explode(world, &blast);
    cover_blast(world, &blast);
}

/* Clients fly each shot from its origin by themselves, and are not told the tick at which a cell
 * came back. So cover waits for a gap in the fire, and both ends agree on what it stops. */
static bool is_under_fire(const world *world, cell at) {
    box square = box_square(cell_centre(at), FIXED_HALF + 1);
    for (int i = 0; i < world->projectile_count; i++) {
        const projectile *shot = &world->projectiles[i];
        if (shot->plan.motion < MOTION_LOBBED &&
            sweep_box(square, shot->origin, vec2_sub(shot->plan.end, shot->origin)) != SWEEP_CLEAR)
            return true;
    }
    return false;
}

/* Returns whether the cell is whole again. The console may have made it something else. */
static bool end_wait(world *world, damaged_cell *record) {
    cell_kind kind = tilemap_kind(world_map(world), record->at);
    if (kind == CELL_BARREL_LIT) {
        explode(world, record);
        return false;
    }
    if (kind != cell_kinds[kind].whole &&
        (world_cell_occupant(world, record->at) || is_under_fire(world, record->at))) {
        record->ticks = RETRY_TICKS;
        return false;
    }
    world_set_cell(world, record->at, cell_kinds[kind].whole);
    return true;
}

void cover_step(world *world) {
    for (int i = world->damaged_count - 1; i >= 0; i--)
        if (count_down(&world->damaged[i].ticks) && end_wait(world, &world->damaged[i]))
            world->damaged[i] = world->damaged[--world->damaged_count];
}

void cover_forget(world *world, cell at) {
    for (int i = world->damaged_count - 1; i >= 0; i--)
        if (cell_equal(world->damaged[i].at, at))
            world->damaged[i] = world->damaged[--world->damaged_count];
}

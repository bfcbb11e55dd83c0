#include "server/game/steam.h"

#include "server/game/targets.h"

/* Each of these is an attack, or the warning of one. */
enum { SHOWS_ITSELF = STATUS_AIMING | STATUS_RELEASING | STATUS_WINDING_UP };

static bool has_opponent_near(world *world, const entity *self) {
    target_search search = targets_near(world, self, self->pose.position, world->rules.steam_range);
    return targets_next(&search) != NULL;
}

void steam_step(world *world, entity *self) {
    count_down(&self->character.revealed_ticks);
    self->body.status &= ~STATUS_HIDDEN;
    if (tilemap_kind(world_map(world), cell_at(self->pose.position)) == CELL_STEAM &&
        entity_is_alive(self) && self->character.revealed_ticks == 0 &&
        !entity_is(self, SHOWS_ITSELF) && !has_opponent_near(world, self))
        self->body.status |= STATUS_HIDDEN;
}

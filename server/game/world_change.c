#include "server/game/world_change.h"

#include "server/game/character.h"
#include "server/game/combat.h"
#include "server/game/enemy.h"
#include "server/game/pickups.h"
#include "server/game/roster.h"
#include "server/game/round.h"
#include "server/game/walls.h"

static entity *join(world *world, const world_change *change) {
    entity *player =
        (change->carried_over ? roster_carry_over : roster_join)(world, change->name, change->what);
    if (player)
        roster_apply_waits(world, player, &change->waits);
    if (player && change->past.id)
        roster_restore(world, player, &change->past, change->past_kills);
    if (player && !vec2_is_zero(change->place)) {
        entity_place(player, change->place);
        character_revive(world, player, world->rules.health);
    }
    return player;
}

entity *world_change_apply(world *world, const world_change *change) {
    world->altered |= !vec2_is_zero(change->place) || change->type == CHANGE_GROUND;
    switch (change->type) {
    case CHANGE_JOIN: return join(world, change);
    case CHANGE_PICKUP: return pickups_drop(world, change->what, change->place);
    case CHANGE_ENEMY:
        return enemy_add_formation(world, (enemy_type)change->what, change->place, FIXED_ONE);
    case CHANGE_FORFEIT: combat_forfeit(world, world_find(world, change->subject)); break;
    case CHANGE_LEAVE: roster_leave(world, change->subject); break;
    case CHANGE_TELEPORT: entity_teleport(world_find(world, change->subject), change->place); break;
    case CHANGE_RULES: round_change_rules(world, &change->rules); break;
    case CHANGE_GROUND:
        world->terrain = change->terrain;
        path_finder_reserve(world->finder, world->terrain);
        walls_replan(world);
        break;
    }
    return NULL;
}

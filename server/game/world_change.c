#include "server/game/world_change.h"

#include "server/game/character.h"
#include "server/game/enemy.h"
#include "server/game/pickups.h"
#include "server/game/roster.h"
#include "server/game/round.h"
#include "server/game/walls.h"

static entity *join(world *game, const world_change *change) {
    entity *player =
        (change->carried_over ? roster_carry_over : roster_join)(game, change->name, change->what);
    if (player)
        roster_impose(game, player, &change->waits);
    if (player && change->past.id)
        roster_restore(game, player, &change->past);
    if (player && !vec2_is_zero(change->place)) {
        entity_place(player, change->place);
        character_raise(game, player, game->rules.health);
    }
    return player;
}

entity *world_change_apply(world *game, const world_change *change) {
    game->altered |= !vec2_is_zero(change->place) || change->type == CHANGE_GROUND;
    switch (change->type) {
    case CHANGE_JOIN: return join(game, change);
    case CHANGE_PICKUP: return pickups_drop(game, change->what, change->place);
    case CHANGE_ENEMY:
        return enemy_add_formation(game, (enemy_type)change->what, change->place, FIXED_ONE);
    case CHANGE_FORFEIT: roster_forfeit(game, world_find(game, change->subject)); break;
    case CHANGE_LEAVE: roster_leave(game, change->subject); break;
    case CHANGE_TELEPORT:
        character_teleport(world_find(game, change->subject), change->place);
        break;
    case CHANGE_RULES: round_change_rules(game, &change->rules); break;
    case CHANGE_GROUND:
        game->ground = change->ground;
        walls_plan_again(game);
        break;
    }
    return NULL;
}

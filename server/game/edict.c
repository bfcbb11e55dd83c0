#include "server/game/edict.h"

#include "server/game/character.h"
#include "server/game/enemy.h"
#include "server/game/pickups.h"
#include "server/game/roster.h"
#include "server/game/round.h"
#include "server/game/walls.h"

static entity *join(world *game, const edict *ruling) {
    entity *player =
        (ruling->carried_over ? roster_carry_over : roster_join)(game, ruling->name, ruling->what);
    if (player)
        roster_impose(game, player, &ruling->waits);
    if (player && ruling->past.id)
        roster_restore(game, player, &ruling->past);
    if (player && !vec2_is_zero(ruling->place)) {
        entity_place(player, ruling->place);
        character_raise(game, player, game->rules.health);
    }
    return player;
}

entity *edict_apply(world *game, const edict *ruling) {
    game->altered |= !vec2_is_zero(ruling->place) || ruling->type == EDICT_GROUND;
    switch (ruling->type) {
    case EDICT_JOIN: return join(game, ruling);
    case EDICT_PICKUP: return pickups_drop(game, ruling->what, ruling->place);
    case EDICT_ENEMY:
        return enemy_add_formation(game, (enemy_type)ruling->what, ruling->place, FIXED_ONE);
    case EDICT_FORFEIT: roster_forfeit(game, world_find(game, ruling->subject)); break;
    case EDICT_LEAVE: roster_leave(game, ruling->subject); break;
    case EDICT_TELEPORT:
        character_teleport(world_find(game, ruling->subject), ruling->place);
        break;
    case EDICT_RULES: round_change_rules(game, &ruling->rules); break;
    case EDICT_GROUND:
        game->ground = ruling->ground;
        walls_plan_again(game);
        break;
    }
    return NULL;
}

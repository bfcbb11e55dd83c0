/* Every change that is made to a world between two steps, by a server or by training. Given the
 * same changes and inputs, another world goes the same way. */
#ifndef SERVER_GAME_WORLD_CHANGE_H
#define SERVER_GAME_WORLD_CHANGE_H

#include "server/game/roster.h"

typedef enum change_type {
    CHANGE_JOIN,         /* A player joins. With a `place` it is alive there at once. */
    CHANGE_FORFEIT,      /* The player `subject` is about to leave by choice; see combat_forfeit. */
    CHANGE_LEAVE,        /* The player `subject` leaves. */
    CHANGE_TELEPORT,     /* The entity `subject` moves to `place`. */
    CHANGE_PICKUP,       /* A pickup of the type `what` appears at `place`. */
    CHANGE_ENEMY,        /* A formation of enemies of the type `what` appears at `place`. */
    CHANGE_HEALTH,       /* `subject` gets `what` hit points: 0 kills it, and more revives it. */
    CHANGE_REMOVE,       /* `subject`, which is not a player, vanishes without a death. */
    CHANGE_WAIT,         /* The warm-up starts again, for players who are still on their way. */
    CHANGE_RESULTS_TIME, /* The results, if they are showing, end in `what` ticks. */
    CHANGE_MODULE,       /* The player `subject` takes the module `what`, if that is on offer. */
    CHANGE_COMMAND,      /* The player `subject` has typed the mode's command `what`, and `text`. */
    CHANGE_RULES,
    CHANGE_TERRAIN,
    CHANGE_CELL,
} change_type;

typedef struct world_change {
    change_type type;
    entity_id subject; /* It must be in the world. */
    vec2 place;
    int32_t what;
    bool permanent; /* The pickup stays until it is taken, where a dropped one would vanish. */

    union {
        player_def player; /* The one who joins. */
        rules rules;
        char text[MODE_TEXT_SIZE];
        cell_change cell;
        const terrain *terrain; /* It has the same size as the one that it replaces. */
    };
} world_change;

/* Returns the entity that a join, a pickup or an enemy added, or NULL if the world has no room.
 * Every other change returns NULL. */
entity *world_change_apply(world *world, const world_change *change);

#endif

/* Every change that a server makes to a world between two steps. Given the same changes and inputs,
 * another world goes the same way. */
#ifndef SERVER_GAME_WORLD_CHANGE_H
#define SERVER_GAME_WORLD_CHANGE_H

#include "server/game/roster.h"

typedef enum change_type {
    CHANGE_JOIN,
    CHANGE_FORFEIT,
    CHANGE_LEAVE,
    CHANGE_TELEPORT,
    CHANGE_PICKUP,
    CHANGE_ENEMY,
    CHANGE_RULES,
    CHANGE_GROUND,
} change_type;

typedef struct world_change {
    change_type type;
    entity_id subject; /* Who leaves or is moved. */
    vec2 place;   /* Where one is moved, or a thing appears. A player who joins may have none. */
    int32_t what; /* The type of the pickup or enemy, or whether the player is a bot. */
    char name[NAME_SIZE]; /* Of the player, */
    standing past;        /* and its standing, if it has had one. */
    int32_t past_kills;
    player_waits waits;
    bool carried_over; /* The player was in the last round, so its arrival is no news. */
    union {
        rules rules;
        const terrain *terrain; /* Of the same size as the last. */
    };
} world_change;

/* Returns what it added, if anything: NULL there means that the world has no room. */
entity *world_change_apply(world *world, const world_change *change);

#endif

/* What mappers mean by the names that they give. */
#ifndef COMMON_FORMATS_TILED_NAME_MEANING_H
#define COMMON_FORMATS_TILED_NAME_MEANING_H

#include <stdbool.h>

typedef enum tiled_meaning {
    MEANS_NOTHING,
    MEANS_COLLISION, /* Marks that exist only to block: "Collisions". */
    MEANS_SOLID,     /* Things that block: "fence_blocking". */
    MEANS_WALL,      /* Things that block, or only their pictures: "stone walls". */
    MEANS_OPEN,      /* Things that do not: "no_collision". */
    MEANS_UNCLEAR,   /* Things that may or may not block: "enemy_collision". */
    MEANS_SPAWN,
    MEANS_OTHER_SPAWN, /* Where something else than a player starts: "enemy spawn". */
    MEANS_NOT_PLAYER,  /* Something else than a player: "zombie". */
    MEANS_PICKUP,
    MEANS_OVERHEAD,
} tiled_meaning;

/* The meaning of an object's name, or of any class. */
tiled_meaning tiled_meaning_of(const char *name);
tiled_meaning tiled_meaning_of_layer(const char *name);

/* What a property says by being true: MEANS_SOLID, MEANS_OPEN, MEANS_SPAWN or MEANS_NOTHING; or
 * MEANS_WALL, if it says nothing by being false. Every word must count, so "wallJump" means
 * nothing. */
tiled_meaning tiled_meaning_of_property(const char *name);

/* Whether a property's value that is neither true nor false, such as "none" or "sensor", denies it.
 */
bool tiled_value_denies(const char *value);

/* Whether it is the name of something that is only for looks, such as "wall shadows". */
bool tiled_name_is_decor(const char *name);
bool tiled_name_has_player(const char *name);
/* Whether it has a word that means nothing to us, as "GolemSpawn" has. */
bool tiled_name_has_unknown(const char *name);

static inline bool tiled_meaning_blocks(tiled_meaning meaning) {
    return meaning == MEANS_COLLISION || meaning == MEANS_SOLID || meaning == MEANS_WALL;
}

#endif

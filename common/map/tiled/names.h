/* What mappers usually call things. Case, digits, punctuation and a final "layer" do not count. */
#ifndef COMMON_MAP_TILED_NAMES_H
#define COMMON_MAP_TILED_NAMES_H

#include <stdbool.h>

typedef enum tiled_meaning {
    MEANS_NOTHING,
    MEANS_COLLISION, /* Marks that exist only to block. */
    MEANS_WALL,      /* Things that block, or only their pictures. */
    MEANS_SPAWN,
    MEANS_PICKUP,
    MEANS_OVERHEAD,
} tiled_meaning;

tiled_meaning tiled_meaning_of(const char *name);

static inline bool tiled_name_blocks(const char *name) {
    tiled_meaning meaning = tiled_meaning_of(name);
    return meaning == MEANS_COLLISION || meaning == MEANS_WALL;
}

#endif

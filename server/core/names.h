/* Players' names: each can be seen, and mistaken neither for another nor for the server, an address
 * or a #number. */
#ifndef SERVER_CORE_NAMES_H
#define SERVER_CORE_NAMES_H

#include "common/game/state.h"

typedef struct player_name {
    char text[NAME_SIZE];
    uint64_t look; /* A hash of its appearance, which names that look alike share. */
    uint64_t stem; /* The same, from before any number was added. */
} player_name;

/* The nearest acceptable name to the one that was asked for. */
player_name names_accept(const char *wanted, const char *server_name);

/* The looks of the names that are in use. All zero is empty, and its owner frees `items`. */
typedef LIST(uint64_t) name_registry;

/* Registers the name, with a number added if one like it is registered or `reserved`, which may be
 * NULL. `large_number` is one that few others will have used. */
player_name name_registry_add(name_registry *registry, player_name name,
                              const name_registry *reserved, int64_t large_number);
void name_registry_remove(name_registry *registry, uint64_t look);

static inline bool names_share_stem(const player_name *a, const player_name *b) {
    return a->stem == b->stem;
}

#endif

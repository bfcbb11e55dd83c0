/* Players' names: each can be seen, and mistaken neither for another nor for the server, an address
 * or a #number. */
#ifndef SERVER_CORE_SESSIONS_NAMES_H
#define SERVER_CORE_SESSIONS_NAMES_H

#include "common/game/state.h"

typedef struct player_name {
    char text[NAME_SIZE];
    uint64_t look; /* A hash of its appearance, which names that look alike share. */
    uint64_t stem; /* The same, from before any number was added. */
} player_name;

/* The nearest acceptable name to the one that was asked for. */
player_name names_accept(const char *wanted, const char *server_name);

typedef bool name_test(const void *context, uint64_t look);
/* Adds a number if the name is taken. `large_number` is one that few others will have used. */
player_name names_make_distinct(player_name name, name_test *is_taken, const void *context,
                                int64_t large_number);

static inline bool names_share_stem(const player_name *a, const player_name *b) {
    return a->stem == b->stem;
}

#endif

/* Variety, for a server with no rotation. When a round is decided, a few others that suit the crowd
 * are loaded on a thread of their own, and join the rotation until one of them has been chosen. */
#ifndef SERVER_CORE_SOCIAL_OFFERS_H
#define SERVER_CORE_SOCIAL_OFFERS_H

#include "server/core/rounds/map_loader.h"
#include "server/core/rounds/rounds.h"

enum { OFFERS_MAX = 3, OFFERS_REMEMBERED = 4 };

/* A mode, and the maps that it suits with so many players. An empty name is the mode's own map. */
typedef struct offer_def {
    const char *mode;
    int least, most;
    const char *const *maps; /* NULL ends them. */
} offer_def;

extern const offer_def offer_defs[];
extern const int offer_def_count;

typedef struct played_round {
    char mode[sizeof((mode_info *)0)->name], map[MAP_TITLE_SIZE];
} played_round;

/* All zero is new. */
typedef struct offers {
    map_loader *loader;
    bool is_loading;
    int32_t began; /* They are for the match that began at this tick. */
    bool are_in_rotation;
    played_round played[OFFERS_REMEMBERED]; /* The latest comes first. */
} offers;

void offers_free(offers *offers);
/* Call before each step. Returns false while a vote for the next round must wait for them. */
bool offers_update(offers *offers, rounds *rounds);

#endif

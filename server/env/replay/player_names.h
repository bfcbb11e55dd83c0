/* The names of a replay's players, as they are met, and the character that each has now. */
#ifndef SERVER_ENV_REPLAY_PLAYER_NAMES_H
#define SERVER_ENV_REPLAY_PLAYER_NAMES_H

#include "common/replay/frame.h"

typedef struct player_name {
    char text[LABEL_SIZE];
    entity_id id; /* It is the last that had the name, or 0 if none has yet. */
} player_name;

/* All zero is an empty list. */
typedef struct player_names {
    LIST(player_name) sorted;
    LIST(entity_id) ids; /* This is working memory. */
} player_names;

void player_names_free(player_names *names);

/* Adds the name if it is new. NULL if it is too long, or the list is full. The result lasts until
 * another is added. */
player_name *player_names_get(player_names *names, const char *text);
/* Takes note of those who play in the frame. */
void player_names_update(player_names *names, const replay_frame *before, const replay_frame *now);

#endif

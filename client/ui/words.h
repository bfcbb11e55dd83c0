/* The game's things, as the player reads of them. */
#ifndef CLIENT_UI_WORDS_H
#define CLIENT_UI_WORDS_H

#include "client/render/canvas.h"
#include "common/game/mode_info.h"
#include "common/game/state.h"

typedef struct description {
    const char *title, *text;
} description;

extern const description action_descriptions[ACTION_COUNT];
extern const description pickup_descriptions[PICKUP_TYPE_COUNT];
/* Paler than its light, to be read on a dark panel. */
colour words_pickup_colour(int32_t type);

/* For TEAM_A and TEAM_B: its name, and its shape among the markers. */
const char *words_team_name(int32_t side);
const char *words_team_shape(int32_t side);

typedef struct phrase {
    char text[64];
} phrase;

/* These change the case of English letters only. */
phrase words_capitalised(const char *text);
phrase words_in_capitals(const char *text);
/* "12,500", "3rd" and "7:05". */
phrase words_number(int number);
phrase words_ordinal(int number);
phrase words_clock(int seconds);

#endif

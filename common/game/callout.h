/* What a player says without words: a ping, which shows its allies a place, or an emote. Like chat,
 * a callout is no part of the world. */
#ifndef COMMON_GAME_CALLOUT_H
#define COMMON_GAME_CALLOUT_H

#include "common/game/state.h"

// clang-format off
/* Those down to `help` are the pings. */
#define CALLOUTS(X) \
    X(CALLOUT_PLACE, place) X(CALLOUT_ENEMY, enemy)   X(CALLOUT_OBJECTIVE, objective) \
    X(CALLOUT_HELP, help)   X(CALLOUT_HELLO, hello)   X(CALLOUT_THANKS, thanks) \
    X(CALLOUT_LAUGH, laugh) X(CALLOUT_YES, yes)       X(CALLOUT_NO, no) \
    X(CALLOUT_GG, gg)
// clang-format on

typedef enum callout_kind { CALLOUTS(CONTENT_NUMBER) CALLOUT_KIND_COUNT } callout_kind;
enum { FIRST_EMOTE = CALLOUT_HELP + 1, EMOTE_COUNT = CALLOUT_KIND_COUNT - FIRST_EMOTE };

/* A client gives only `kind`, `target` and `place`. The server says whose it is, and makes a ping
 * that of an enemy or an objective if the target is one, and the caller can see it. */
typedef struct callout {
    int32_t kind;
    entity_id from;
    int32_t team;
    entity_id target;
    vec2 place; /* An emote has none, so that it gives nobody away. */
    char name[NAME_SIZE];
} callout;

static inline bool callout_is_ping(const callout *callout) {
    return callout->kind < FIRST_EMOTE;
}

extern const char *const callout_names[CALLOUT_KIND_COUNT];

#endif

/* Something that has happened, as orbyard/bot.h and orbyard/env.h both give it. */
#ifndef ORBYARD_EVENT_H
#define ORBYARD_EVENT_H

#include <stdbool.h>
#include <stdint.h>

typedef struct orbyard_event {
    const char *type;
    int32_t tick, actor, subject;
    bool in_view; /* Otherwise it has no position. */
    double x, y;
    /* Its kind, cause, action, reason, stage, change or module; or a chat's text. */
    const char *detail;
    double amount;    /* Its damage, hp, actor_hp, heading, radius or wave. */
    const char *name; /* Of whoever chats, pings or emotes. */
    bool team_only;
    const char *team; /* Whose doing an "objective" event was. */
} orbyard_event;

#endif

/* One line from an --exec program: a JSON object of commands. */
#ifndef CLIENT_BOT_COMMAND_H
#define CLIENT_BOT_COMMAND_H

#include "common/motion/input.h"
#include "common/net/message.h"

enum { COMMAND_LINE_MAX = 4096 };

/* What a program has asked for. All zero is standing still. */
typedef struct bot_orders {
    input controls; /* Its `aim` is left to whoever knows where the character is. */
    bool aiming;
    vec2 aim_point;
    char say[CHAT_SIZE];
    bool team_only;
} bot_orders;

/* Applies a line of `length` bytes, which a NUL follows: all of it or, on failure, none. What the
 * last line asked to happen once is forgotten. */
bool command_apply(bot_orders *orders, const char *line, size_t length, const tilemap *map,
                   problem *why);

#endif

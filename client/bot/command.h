/* One line from an --exec program: a JSON object of commands. */
#ifndef CLIENT_BOT_COMMAND_H
#define CLIENT_BOT_COMMAND_H

#include "client/bot/orders.h"

enum { COMMAND_LINE_MAX = 4096 };

/* Applies a line of `length` bytes, which a NUL follows: all of it or, on failure, none. What the
 * last line asked to happen once is forgotten. */
bool command_apply(bot_orders *orders, const char *line, size_t length, const tilemap *map,
                   problem *why);

/* Whether a line is meant as a command, sound or not: an object that is empty or names one. */
bool command_recognise(const char *line, size_t length);

#endif

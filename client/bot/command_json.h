/* Parses one line from an --exec program, which is a JSON object of commands. */
#ifndef CLIENT_BOT_COMMAND_JSON_H
#define CLIENT_BOT_COMMAND_JSON_H

#include "client/bot/bot_input.h"

enum { COMMAND_LINE_MAX = 4096 };

/* Applies all of a line or, on failure, none of it. A NUL must follow its `length` bytes. Commands
 * that happen once replace those of the previous line. */
bool command_json_apply(bot_input *result, const char *line, size_t length, const tilemap *map,
                        problem *why);
/* Whether a line is meant as a command, valid or not: an object that is empty, or has a known key
 * and no `type`. */
bool command_json_recognise(const char *line, size_t length);

#endif

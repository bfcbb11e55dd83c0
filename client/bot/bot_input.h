/* What a bot has asked of its character, whether in JSON or in C, and the checks on the values that
 * it gives. Lengths are in cells. A function that fails changes nothing. */
#ifndef CLIENT_BOT_BOT_INPUT_H
#define CLIENT_BOT_BOT_INPUT_H

#include "client/link/net_client.h"

/* A zeroed bot_input stands still. */
typedef struct bot_input {
    input controls;
    bool aiming; /* The aim and the range are worked out from `aim_point` whenever they are sent. */
    vec2 aim_point;
    bool throws;
    char say[CHAT_SIZE];
    bool team_only;
    bool calls;
    callout callout;
    bool asks_path;
    bool path_has_start; /* Without a start, the path begins at the character. */
    cell path_start, path_goal;
} bot_input;

bool bot_input_move(bot_input *self, double x, double y, problem *why);
bool bot_input_aim(bot_input *self, double x, double y, problem *why);
bool bot_input_say(bot_input *self, const char *text, problem *why);
bool bot_input_choose_chassis(bot_input *self, const char *name, problem *why);
bool bot_input_choose_module(bot_input *self, const char *name, problem *why);
void bot_input_press(bot_input *self, button button, bool held);

bool bot_input_read_cell(const tilemap *map, double x, double y, cell *found, problem *why);
bool bot_input_read_chassis(const char *name, chassis_id *chassis, problem *why);
bool bot_input_read_id(double number, entity_id *id, problem *why);

/* Returns what stays held, without the commands that happen once. */
bot_input bot_input_held(const bot_input *self);
/* Steers the character in `view` and sends any chat. Afterwards only what is held remains. */
void bot_input_send(bot_input *self, net_client *client, const view *view);

/* Answers a bot's path query. Beyond a fixed amount of work or length the result is PATH_PARTIAL,
 * so that no query holds up the other bots. */
path bot_input_find_path(path_finder *finder, const terrain *terrain, cell from, cell to);

#endif

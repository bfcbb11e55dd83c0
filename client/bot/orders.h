/* What a bot has asked of its character, whether in JSON or in C. Lengths are in cells. */
#ifndef CLIENT_BOT_ORDERS_H
#define CLIENT_BOT_ORDERS_H

#include "client/link/net_client.h"

/* All zero is standing still. */
typedef struct bot_orders {
    input controls; /* While `aiming`, its `aim` is worked out when it is sent. */
    bool aiming;
    vec2 aim_point;
    char say[CHAT_SIZE];
    bool team_only;
    bool asks_path, path_has_start; /* Without a start, it is from the character. */
    cell path_start, path_goal;
} bot_orders;

/* Each changes nothing if it fails. */
bool orders_move(bot_orders *orders, double x, double y, problem *why);
bool orders_aim(bot_orders *orders, double x, double y, problem *why);
bool orders_say(bot_orders *orders, const char *text, problem *why);
void orders_press(bot_orders *orders, button which, bool held);

/* These two read a value for an order, and likewise. */
bool orders_read_cell(const tilemap *map, double x, double y, cell *found, problem *why);
bool orders_read_id(double number, entity_id *id, problem *why);

/* What is left when all that happens once has happened. */
bot_orders orders_held(const bot_orders *orders);

/* Steers the character in `view`, and leaves what is held. */
void orders_send(bot_orders *orders, net_client *client, const view *view);

#endif

/* What is behind orbyard/bot.h's handle, for the library itself and for orbyard-bot. */
#ifndef CLIENT_BOT_HANDLE_H
#define CLIENT_BOT_HANDLE_H

#include "client/bot/orders.h"
#include "client/bot/sight.h"

struct orbyard_bot {
    orbyard_server *server;
    net_client *client; /* NULL if the server's address was no good. */
    problem refusal;    /* Of the last call that was refused. */
    bot_orders orders;  /* Not yet sent. */

    net_client_news coming, told; /* For the next view, and with the last. */
    const view *view;             /* These two are made when first asked for after each poll. */
    sight shown;
    bool is_shown;
    path_finder finder;
    orbyard_path way;
    LIST(int32_t) way_cells;
};

/* NULL unless it is playing. */
const view *bot_view(orbyard_bot *bot);
/* Replaces all that the next orbyard_bot_send would send, but for chat. */
void bot_set_input(orbyard_bot *bot, const input *controls);

#endif

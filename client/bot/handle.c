/* orbyard/bot.h: connecting and polling. */
#include "client/bot/handle.h"

#include <math.h>
#include <poll.h>
#include <stdio.h>

#include "client/link/udp_connector.h"
#include "common/os/process.h"

enum { COMING_MAX = 2048 }; /* Events, and likewise lines of chat, kept for one view. */

struct orbyard_server {
    udp_connector connector;
    problem failure; /* To find it. */
    bool found;
    char address[ADDRESS_SIZE], password[PASSWORD_SIZE];
    terrain_store store;
    int holders; /* Its bots, and whoever opened it. */
};

orbyard_server *orbyard_server_open(const char *address) {
    orbyard_server *server = NEW(orbyard_server);
    server->holders = 1;
    server->found =
        udp_connector_open(&server->connector, address ? address : "", &server->failure);
    if (server->found)
        snprintf(server->address, sizeof server->address, "%s", address);
    orbyard_server_set_password(server, getenv(PASSWORD_VARIABLE));
    return server;
}

void orbyard_server_set_password(orbyard_server *server, const char *password) {
    snprintf(server->password, sizeof server->password, "%s", password ? password : "");
    server->connector.connector.has_asker = false;
}

void orbyard_server_accept_new_key(orbyard_server *server) {
    server->connector.accept_new_key = true;
    server->connector.connector.has_asker = false;
}

void orbyard_server_close(orbyard_server *server) {
    if (server && --server->holders == 0)
        free(server);
}

orbyard_bot *orbyard_server_connect(orbyard_server *server, const char *name) {
    orbyard_bot *bot = NEW(orbyard_bot);
    bot->server = server;
    server->holders++;
    if (server->found)
        bot->client = net_client_create(
            &(net_client_def){&server->connector.connector, server->address, name ? name : "",
                              .password = server->password, .bot = true, .store = &server->store},
            process_now());
    return bot;
}

orbyard_bot *orbyard_bot_connect(const char *address, const char *name) {
    orbyard_server *server = orbyard_server_open(address);
    orbyard_bot *bot = orbyard_server_connect(server, name);
    server->holders--; /* The bot has it to itself. */
    return bot;
}

static void free_news(net_client_news *news) {
    free(news->events.items);
    free(news->chat.items);
}

void orbyard_bot_close(orbyard_bot *bot) {
    if (!bot)
        return;
    net_client_destroy(bot->client);
    orbyard_server_close(bot->server);
    free_news(&bot->coming);
    free_news(&bot->told);
    sight_free(&bot->shown);
    path_finder_free(&bot->finder);
    free(bot->way_cells.items);
    free(bot);
}

static net_client_stage stage_of(const orbyard_bot *bot) {
    return bot->client ? net_client_get_status(bot->client)->stage : NET_CLIENT_CLOSED;
}

static void gather(net_client_news *coming, const net_client_news *news) {
    for (int i = 0; i < news->events.count && coming->events.count < COMING_MAX; i++)
        LIST_PUSH(coming->events, news->events.items[i]);
    for (int i = 0; i < news->chat.count && coming->chat.count < COMING_MAX; i++)
        LIST_PUSH(coming->chat, news->chat.items[i]);
}

static orbyard_bot_state update(orbyard_bot *bot, double now) {
    bot->view = NULL;
    bot->is_shown = false;
    bot->told.events.count = bot->told.chat.count = 0;
    if (stage_of(bot) == NET_CLIENT_CLOSED)
        return ORBYARD_BOT_CLOSED;
    net_client_update(bot->client, now);
    const net_client_news *news = net_client_get_news(bot->client);
    gather(&bot->coming, news);
    if (stage_of(bot) != NET_CLIENT_PLAYING || !news->has_snapshot)
        return stage_of(bot) == NET_CLIENT_CLOSED ? ORBYARD_BOT_CLOSED : ORBYARD_BOT_WAITING;
    net_client_news empty = bot->told;
    bot->told = bot->coming;
    bot->coming = empty;
    return ORBYARD_BOT_VIEW;
}

/* False if a signal arrived. Inputs fall due with every tick, so it waits no longer than one. */
static bool await_packet(const orbyard_bot *bot, double seconds) {
    struct timespec limit = {.tv_nsec = lround(fmin(seconds, 1.0 / TICK_HZ) * 1e9)};
    return ppoll(&(struct pollfd){orbyard_bot_socket(bot), POLLIN, 0}, 1, &limit, NULL) >= 0;
}

orbyard_bot_state orbyard_bot_poll(orbyard_bot *bot, double timeout) {
    double now = process_now(), end = timeout < 0 ? INFINITY : now + timeout;
    orbyard_bot_state state = update(bot, now);
    while (state == ORBYARD_BOT_WAITING && now < end && await_packet(bot, end - now)) {
        now = process_now();
        state = update(bot, now);
    }
    return state;
}

int orbyard_bot_socket(const orbyard_bot *bot) {
    return bot->client ? net_client_socket(bot->client) : -1;
}

const char *orbyard_bot_error(const orbyard_bot *bot) {
    if (!bot->client)
        return bot->server->failure.text;
    return stage_of(bot) == NET_CLIENT_CLOSED ? net_client_get_status(bot->client)->reason.text
                                              : bot->refusal.text;
}

const view *bot_view(orbyard_bot *bot) {
    if (!bot->view && stage_of(bot) == NET_CLIENT_PLAYING)
        bot->view = net_client_view(bot->client);
    return bot->view;
}

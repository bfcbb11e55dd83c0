/* The implementation of orbyard/bot.h, in the order of that header. */
#include "client/bot/library.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "client/bot/bot_input.h"
#include "client/bot/view_fields.h"
#include "client/bot/view_structs.h"
#include "client/udp/udp_connector.h"
#include "common/ai/observer.h"
#include "common/ai/units.h"
#include "common/base/c_locale.h"
#include "common/base/text.h"
#include "common/os/io.h"
#include "common/os/process.h"

enum {
    PENDING_MAX = 2048
}; /* One view holds at most this many events, and as many chats and callouts. */

struct orbyard_bot {
    orbyard_server *server;
    net_client *client; /* It is NULL if the server's address could not be resolved. */
    problem refusal;    /* Why the last refused call was refused. */
    bot_input input;    /* What the next orbyard_bot_send will send. */
    bot_news pending;   /* What has happened since the current view. */
    bot_news current;   /* What happened before the current view, and is reported with it. */

    /* Both forms of the view are made when they are first asked for after a poll. */
    const view *view;
    view_structs structs;
    bool has_structs;

    orbyard_path path;
    LIST(int32_t) path_cells;

    observer observer;
    bool keeps_tally;
    tally tally; /* It is of what happened before the current view. */
    tally_marks marks;
};

struct orbyard_server {
    udp_connector connector;
    bool resolved;
    problem resolve_error;
    char address[ADDRESS_SIZE], password[PASSWORD_SIZE];
    chassis_id chassis;
    map_store store;
    int references; /* Each of its bots holds one, as does whoever opened it. */
};

/* Connecting */

orbyard_server *orbyard_server_open(const char *address) {
    orbyard_server *server = NEW(orbyard_server);
    server->references = 1;
    address = address ? address : "";
    server->resolved = udp_connector_open(&server->connector, address, &server->resolve_error);
    if (server->resolved)
        snprintf(server->address, sizeof server->address, "%s",
                 server_address_to_keep(address).text);
    const char *linked = server->connector.secure.parsed.password;
    orbyard_server_set_password(server, *linked ? linked : getenv(PASSWORD_VARIABLE));
    return server;
}

void orbyard_server_set_password(orbyard_server *server, const char *password) {
    snprintf(server->password, sizeof server->password, "%s", password ? password : "");
    server->connector.secure.connector.has_password_key = false;
}

void orbyard_server_accept_new_key(orbyard_server *server) {
    server->connector.secure.accept_new_key = true;
    server->connector.secure.connector.has_password_key = false;
}

bool orbyard_server_set_chassis(orbyard_server *server, const char *chassis) {
    USE_C_LOCALE();
    return bot_input_read_chassis(chassis, &server->chassis, &(problem){""});
}

void orbyard_server_close(orbyard_server *server) {
    if (server && --server->references == 0)
        free(server);
}

orbyard_bot *orbyard_server_connect(orbyard_server *server, const char *name) {
    orbyard_bot *bot = NEW(orbyard_bot);
    bot->server = server;
    server->references++;
    if (server->resolved)
        bot->client = net_client_create(
            &(net_client_def){&server->connector.secure.connector, server->address,
                              name ? name : "", .password = server->password, .bot = true,
                              .chassis = server->chassis, .store = &server->store},
            process_now());
    return bot;
}

orbyard_bot *orbyard_bot_connect(const char *address, const char *name) {
    orbyard_server *server = orbyard_server_open(address);
    orbyard_bot *bot = orbyard_server_connect(server, name);
    server->references--; /* The bot holds the only reference. */
    return bot;
}

static void free_news(bot_news *news) {
    free(news->callouts.items);
    free(news->events.items);
    free(news->chat.items);
}

void orbyard_bot_close(orbyard_bot *bot) {
    if (!bot)
        return;
    net_client_destroy(bot->client);
    orbyard_server_close(bot->server);
    free_news(&bot->pending);
    free_news(&bot->current);
    view_structs_free(&bot->structs);
    free(bot->path_cells.items);
    observer_free(&bot->observer);
    free(bot);
}

/* Polling */

static net_client_stage stage_of(const orbyard_bot *bot) {
    return bot->client ? net_client_get_status(bot->client)->stage : NET_CLIENT_CLOSED;
}

/* Returns NULL unless the bot is playing. */
static const view *view_of(orbyard_bot *bot) {
    if (!bot->view && stage_of(bot) == NET_CLIENT_PLAYING)
        bot->view = net_client_view(bot->client);
    return bot->view;
}

static void append_news(bot_news *pending, const net_client_news *news, const social_link *social) {
    for (int i = 0; i < social->callout_count && pending->callouts.count < PENDING_MAX; i++)
        LIST_PUSH(pending->callouts, social->callouts[i]);
    for (int i = 0; i < news->events.count && pending->events.count < PENDING_MAX; i++)
        LIST_PUSH(pending->events, news->events.items[i]);
    for (int i = 0; i < news->chat.count && pending->chat.count < PENDING_MAX; i++)
        LIST_PUSH(pending->chat, news->chat.items[i]);
}

static void take_tally(orbyard_bot *bot) {
    const view *view = view_of(bot);
    for (int i = 0; i < bot->current.events.count; i++)
        tally_event(&bot->tally, view->own.standing.id, &bot->current.events.items[i]);
    tally_match(&bot->tally, &bot->marks, view->mode, &view->match, &view->own);
}

static orbyard_bot_state update(orbyard_bot *bot, double now) {
    bot->tally = (tally){0};
    bot->view = NULL;
    bot->has_structs = false;
    bot->current.events.count = bot->current.chat.count = bot->current.callouts.count = 0;
    if (stage_of(bot) == NET_CLIENT_CLOSED)
        return ORBYARD_BOT_CLOSED;
    net_client_update(bot->client, now);
    const net_client_news *news = net_client_get_news(bot->client);
    append_news(&bot->pending, news, net_client_get_social(bot->client));
    if (stage_of(bot) != NET_CLIENT_PLAYING || !news->has_snapshot)
        return stage_of(bot) == NET_CLIENT_CLOSED ? ORBYARD_BOT_CLOSED : ORBYARD_BOT_WAITING;
    bot_news empty = bot->current;
    bot->current = bot->pending;
    bot->pending = empty;
    if (bot->keeps_tally)
        take_tally(bot);
    return ORBYARD_BOT_VIEW;
}

/* Returns false if a signal arrived. Inputs fall due with every tick, so it waits no longer than
 * one. */
static bool wait_for_packet(const orbyard_bot *bot, double seconds) {
    return io_wait(&(io_watch){orbyard_bot_socket(bot), IO_READABLE}, 1,
                   fmin(seconds, 1.0 / TICK_HZ));
}

orbyard_bot_state orbyard_bot_poll(orbyard_bot *bot, double timeout) {
    double now = process_now(), end = timeout < 0 ? INFINITY : now + timeout;
    orbyard_bot_state state = update(bot, now);
    while (state == ORBYARD_BOT_WAITING && now < end && wait_for_packet(bot, end - now)) {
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
        return bot->server->resolve_error.text;
    return stage_of(bot) == NET_CLIENT_CLOSED ? net_client_get_status(bot->client)->reason.text
                                              : bot->refusal.text;
}

net_client *library_client(orbyard_bot *bot) {
    return bot->client;
}

/* Reading the view */

#define ITEM(list, index) ((index) >= 0 && (index) < (list).count ? &(list).items[index] : NULL)

const orbyard_view *orbyard_bot_view(orbyard_bot *bot) {
    const view *view = view_of(bot);
    if (!view)
        return NULL;
    if (!bot->has_structs) {
        view_structs_fill(&bot->structs, view, &bot->current,
                          net_client_get_status(bot->client)->matches);
    }
    bot->has_structs = true;
    return &bot->structs.view;
}

static const orbyard_thing *entity_at(orbyard_bot *bot, entity_kind kind, int index) {
    return orbyard_bot_view(bot) ? ITEM(bot->structs.entities[kind], index) : NULL;
}

const orbyard_thing *orbyard_bot_character(orbyard_bot *bot, int index) {
    return entity_at(bot, KIND_CHARACTER, index);
}

const orbyard_thing *orbyard_bot_enemy(orbyard_bot *bot, int index) {
    return entity_at(bot, KIND_ENEMY, index);
}

const orbyard_thing *orbyard_bot_missile(orbyard_bot *bot, int index) {
    return entity_at(bot, KIND_MISSILE, index);
}

const orbyard_thing *orbyard_bot_pickup(orbyard_bot *bot, int index) {
    return entity_at(bot, KIND_PICKUP, index);
}

const orbyard_thing *orbyard_bot_projectile(orbyard_bot *bot, int index) {
    return orbyard_bot_view(bot) ? ITEM(bot->structs.projectiles, index) : NULL;
}

const orbyard_event *orbyard_bot_event(orbyard_bot *bot, int index) {
    return orbyard_bot_view(bot) ? ITEM(bot->structs.events, index) : NULL;
}

const orbyard_standing *orbyard_bot_standing(orbyard_bot *bot, int index) {
    return orbyard_bot_view(bot) ? ITEM(bot->structs.standings, index) : NULL;
}

static const orbyard_piece *piece_at(orbyard_bot *bot, piece_list list, int index) {
    return orbyard_bot_view(bot) ? ITEM(bot->structs.pieces[list], index) : NULL;
}

const orbyard_piece *orbyard_bot_objective(orbyard_bot *bot, int index) {
    return piece_at(bot, PIECE_LIST_OBJECTIVES, index);
}

const orbyard_piece *orbyard_bot_hazard(orbyard_bot *bot, int index) {
    return piece_at(bot, PIECE_LIST_HAZARDS, index);
}

const orbyard_piece *orbyard_bot_sign(orbyard_bot *bot, int index) {
    return piece_at(bot, PIECE_LIST_SIGNS, index);
}

const orbyard_piece *orbyard_bot_counter(orbyard_bot *bot, int index) {
    return piece_at(bot, PIECE_LIST_COUNTERS, index);
}

const orbyard_piece *orbyard_bot_notice(orbyard_bot *bot, int index) {
    return piece_at(bot, PIECE_LIST_NOTICES, index);
}

const char *orbyard_bot_name(orbyard_bot *bot, int32_t id) {
    return view_of(bot) ? view_name(view_of(bot), id) : "";
}

double orbyard_bot_cooldown(orbyard_bot *bot, const char *what) {
    const view *view = view_of(bot);
    for (int i = 0; view && what && i < COOLDOWN_COUNT; i++)
        if (strcmp(what, view_fields_cooldown_name(i)) == 0)
            return view_fields_cooldown(&view->own, i);
    return -1;
}

bool orbyard_bot_may(orbyard_bot *bot, const char *what) {
    const view *view = view_of(bot);
    for (ability each = 0; view && what && each < ABILITY_COUNT; each++)
        if (strcmp(what, ability_names[each]) == 0)
            return body_may(&view->own.body, each);
    return false;
}

double orbyard_bot_rule(orbyard_bot *bot, const char *name) {
    const view *view = view_of(bot);
    for (int i = 0; view && name && i < RULE_COUNT; i++)
        if (strcmp(name, rules_name(i)) == 0)
            return rules_value(view->rules, i);
    return -1;
}

int32_t orbyard_bot_team_score(orbyard_bot *bot, const char *team) {
    const view *view = view_of(bot);
    for (int i = 0; view && team && i < view_fields_score_count(view); i++)
        if (strcmp(team, team_names[TEAM_A + i]) == 0)
            return view->match.scores[i];
    return -1;
}

const orbyard_chassis *orbyard_bot_chassis(orbyard_bot *bot, int index) {
    bool exists = index >= 0 && index < CHASSIS_COUNT && orbyard_bot_view(bot);
    return exists ? &bot->structs.chassis[index].chassis : NULL;
}

const char *orbyard_bot_module_name(int index) {
    return index >= 0 && index < MODULE_COUNT ? module_names[index] : NULL;
}

const char *orbyard_bot_offer(orbyard_bot *bot, int index) {
    const view *view = view_of(bot);
    bool exists = view && index >= 0 && index < module_offer_count(&view->own.offer);
    return exists ? module_names[module_offer_at(&view->own.offer, index)] : NULL;
}

const orbyard_teleporters *orbyard_bot_teleporters(orbyard_bot *bot, int index) {
    return orbyard_bot_view(bot) ? ITEM(bot->structs.teleporters, index) : NULL;
}

const orbyard_marker *orbyard_bot_marker(orbyard_bot *bot, int index) {
    return orbyard_bot_view(bot) ? ITEM(bot->structs.markers, index) : NULL;
}

const char *orbyard_bot_cell(orbyard_bot *bot, int column, int row) {
    const view *view = view_of(bot);
    return view ? cell_kinds[tilemap_kind(&view->terrain->map, (cell){column, row})].name : "";
}

const orbyard_path *orbyard_bot_path(orbyard_bot *bot, double from_x, double from_y, double to_x,
                                     double to_y) {
    const view *view = view_of(bot);
    cell from, to;
    if (!view || !bot_input_read_cell(&view->terrain->map, from_x, from_y, &from, &bot->refusal) ||
        !bot_input_read_cell(&view->terrain->map, to_x, to_y, &to, &bot->refusal))
        return NULL;
    path found = bot_input_find_path(net_client_path_finder(bot->client), view->terrain, from, to);
    if (found.result == PATH_NO_ROUTE)
        return NULL;
    bot->path_cells.count = 0;
    for (int i = 0; i < found.count; i++) {
        LIST_PUSH(bot->path_cells, found.cells[i].x);
        LIST_PUSH(bot->path_cells, found.cells[i].y);
    }
    bot->path = (orbyard_path){found.result == PATH_FOUND, path_length(&found), found.count,
                               bot->path_cells.items};
    return &bot->path;
}

/* Sending input */

bool orbyard_bot_move(orbyard_bot *bot, double x, double y) {
    return bot_input_move(&bot->input, x, y, &bot->refusal) || FAIL_AT(&bot->refusal, "move");
}

bool orbyard_bot_aim(orbyard_bot *bot, double x, double y) {
    return bot_input_aim(&bot->input, x, y, &bot->refusal) || FAIL_AT(&bot->refusal, "aim");
}

void orbyard_bot_fire(orbyard_bot *bot, bool held) {
    bot_input_press(&bot->input, BUTTON_FIRE, held);
}

void orbyard_bot_autofire(orbyard_bot *bot, bool held) {
    bot_input_press(&bot->input, BUTTON_AUTOFIRE, held);
}

void orbyard_bot_charge(orbyard_bot *bot, bool held) {
    bot_input_press(&bot->input, BUTTON_CHARGE, held);
}

void orbyard_bot_swing(orbyard_bot *bot, bool held) {
    bot_input_press(&bot->input, BUTTON_SWING, held);
}

bool orbyard_bot_choose_chassis(orbyard_bot *bot, const char *chassis) {
    USE_C_LOCALE();
    return bot_input_choose_chassis(&bot->input, chassis, &bot->refusal) ||
           FAIL_AT(&bot->refusal, "chassis");
}

bool orbyard_bot_choose_module(orbyard_bot *bot, const char *module) {
    USE_C_LOCALE();
    return bot_input_choose_module(&bot->input, module, &bot->refusal) ||
           FAIL_AT(&bot->refusal, "module");
}

void orbyard_bot_dash(orbyard_bot *bot) {
    bot_input_press(&bot->input, BUTTON_DASH, true);
}

void orbyard_bot_throw(orbyard_bot *bot) {
    bot->input.throws = true;
}

static void give_order(orbyard_bot *bot, const input *given) {
    input_copy_order(&bot->input.controls, given);
    bot->input.controls.move = (vec2){0};
}

bool orbyard_bot_goto(orbyard_bot *bot, double x, double y) {
    input given = {.order = ORDER_GOTO};
    if (!view_of(bot))
        return FAIL(&bot->refusal, "goto: the bot is not in a match");
    if (!bot_input_read_cell(&view_of(bot)->terrain->map, x, y, &given.goal, &bot->refusal))
        return FAIL_AT(&bot->refusal, "goto");
    give_order(bot, &given);
    return true;
}

bool orbyard_bot_action(orbyard_bot *bot, const char *action, int32_t target) {
    USE_C_LOCALE();
    input given = {.order = ORDER_ACTION};
    if (!TEXT_TO_ROW(action ? action : "", action_names, ACTION_COUNT, &given.action,
                     &bot->refusal) ||
        !bot_input_read_id(target, &given.target, &bot->refusal))
        return FAIL_AT(&bot->refusal, "action");
    give_order(bot, &given);
    return true;
}

void orbyard_bot_stop(orbyard_bot *bot) {
    give_order(bot, &(input){.order = ORDER_STOP});
}

bool orbyard_bot_say(orbyard_bot *bot, const char *text, bool team_only) {
    if (!bot_input_say(&bot->input, text, &bot->refusal))
        return FAIL_AT(&bot->refusal, "say");
    bot->input.team_only = team_only;
    return true;
}

bool orbyard_bot_ping(orbyard_bot *bot, double x, double y, int32_t target) {
    callout ping = {.kind = CALLOUT_PLACE};
    if (!view_of(bot))
        return FAIL(&bot->refusal, "ping: the bot is not in a match");
    if (!bot_input_read_cell(&view_of(bot)->terrain->map, x, y, &(cell){0}, &bot->refusal) ||
        (target && !bot_input_read_id(target, &ping.target, &bot->refusal)))
        return FAIL_AT(&bot->refusal, "ping");
    ping.place = (vec2){(fixed)(x * FIXED_ONE), (fixed)(y * FIXED_ONE)};
    bot->input.callout = ping;
    return bot->input.calls = true;
}

bool orbyard_bot_emote(orbyard_bot *bot, const char *emote) {
    USE_C_LOCALE();
    int row;
    if (!TEXT_TO_ROW(emote ? emote : "", callout_names + CALLOUT_HELP,
                     CALLOUT_KIND_COUNT - CALLOUT_HELP, &row, &bot->refusal))
        return FAIL_AT(&bot->refusal, "emote");
    bot->input.callout = (callout){.kind = CALLOUT_HELP + row};
    return bot->input.calls = true;
}

/* Replaces all that the next orbyard_bot_send would send, except chat and the choice of chassis. */
static void set_input(orbyard_bot *bot, const input *controls) {
    int32_t chassis = bot->input.controls.chassis, module = bot->input.controls.module;
    bot->input.controls = *controls;
    bot->input.controls.chassis = chassis;
    bot->input.controls.module = controls->module ? controls->module : module;
    bot->input.aiming = bot->input.throws = false;
}

void orbyard_bot_send(orbyard_bot *bot) {
    if (!view_of(bot))
        return;
    bot_input_send(&bot->input, bot->client, view_of(bot));
    net_client_answer(bot->client);
}

/* Playing a trained policy */

bool orbyard_bot_configure(orbyard_bot *bot, const char *const *settings) {
    USE_C_LOCALE();
    if (!policy_settings_read(&bot->observer.settings, settings, &bot->refusal))
        return false;
    bot->keeps_tally = true;
    return true;
}

bool orbyard_bot_tally(orbyard_bot *bot, const char *name, int32_t *count) {
    USE_C_LOCALE();
    int part;
    if (!TEXT_TO_ROW(name ? name : "", tally_names, TALLY_PART_COUNT, &part, &bot->refusal))
        return false;
    *count = bot->tally.parts[part];
    return true;
}

float orbyard_bot_reward(orbyard_bot *bot) {
    if (!view_of(bot))
        return 0;
    reward_weights weights = reward_weights_for(bot->observer.settings.rewards, view_of(bot)->mode);
    return tally_reward(&bot->tally, &weights);
}

static bool check_in_match(orbyard_bot *bot) {
    return view_of(bot) || FAIL(&bot->refusal, "the bot is not in a match");
}

bool orbyard_bot_observe(orbyard_bot *bot, orbyard_grid *cells, orbyard_features *features) {
    if (!check_in_match(bot))
        return false;
    observer_encode(&bot->observer, bot->view, cells, features);
    return true;
}

bool orbyard_bot_observe_extras(orbyard_bot *bot, const orbyard_extra *extras, int count) {
    USE_C_LOCALE();
    extra_list list;
    if (!extras_read(&list, extras, count, &bot->refusal) || !check_in_match(bot))
        return false;
    observer_encode_extras(&bot->observer, bot->view, &list, 0);
    return true;
}

bool orbyard_bot_act(orbyard_bot *bot, const orbyard_action *action) {
    action_set set = bot->observer.settings.actions;
    if (!action_check(action, set, &bot->refusal) || !check_in_match(bot))
        return false;
    policy_targets targets = observer_encode(&bot->observer, bot->view, NULL, NULL);
    action_context context = action_context_of(set, &targets, bot->view);
    input controls = action_decode(action, &context);
    set_input(bot, &controls);
    return true;
}

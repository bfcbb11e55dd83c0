#include "client/bot/crew.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "client/bot/exec_bot.h"
#include "client/bot/handle.h"
#include "common/base/text.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "common/program/stats.h"

enum { JOINS_PER_UPDATE = 8 }; /* Each handshake costs the server a quarter of a millisecond. */

typedef struct crew_bot {
    orbyard_bot *player; /* NULL once it has left. */
    exec_bot *program;   /* NULL before it has joined, or without --exec. */
    brain brain;
    int rounds_played;
    bool in_results;
} crew_bot;

struct crew {
    crew_def def;
    crew_bot *bots;
    int started;
    bool dismissed, lockstep;
    LIST(struct pollfd) awaited;
    orbyard_server *server;
    problem last_failure;
    int64_t connected, dropped, snapshots, snapshot_errors, inputs, corrections;
};

crew *crew_create(const crew_def *def) {
    crew *all = NEW(crew);
    all->def = *def;
    all->bots = NEW_ARRAY(crew_bot, def->count);
    all->server = orbyard_server_open(def->address);
    if (def->accept_new_key)
        orbyard_server_accept_new_key(all->server);
    return all;
}

void crew_destroy(crew *all) {
    orbyard_server_close(all->server);
    free(all->awaited.items);
    free(all->bots);
    free(all);
}

/* A thousand bots that fail alike say so once. */
static void note_failure(crew *all, const char *why) {
    if (strcmp(all->last_failure.text, why) != 0)
        log_error("%s", why);
    problem_set(&all->last_failure, "%s", why);
}

static void choose_name(const crew_def *def, int number, char name[NAME_SIZE]) {
    if (!def->name) {
        brain_name(number, name);
        return;
    }
    char suffix[16] = "";
    if (def->count > 1)
        snprintf(suffix, sizeof suffix, " %d", number + 1);
    text_clean(name, NAME_SIZE - strlen(suffix), def->name);
    memcpy(name + strlen(name), suffix, strlen(suffix) + 1);
}

static void start_next(crew *all) {
    const crew_def *def = &all->def;
    int number = all->started++;
    char name[NAME_SIZE];
    choose_name(def, number, name);
    all->bots[number] = (crew_bot){
        .player = orbyard_server_connect(all->server, name),
        .brain = brain_create(def->kind, def->level, rng_mix(def->seed) + (uint64_t)number),
    };
}

static void add_up(crew *all, const net_client_status *status) {
    all->connected += status->joined;
    all->dropped += status->joined && status->stage == NET_CLIENT_CLOSED;
    all->snapshots += status->snapshots;
    all->snapshot_errors += status->snapshot_errors;
    all->inputs += status->inputs;
    all->corrections += status->corrections;
}

static void leave(crew *all, crew_bot *bot) {
    if (bot->player->client)
        add_up(all, net_client_get_status(bot->player->client));
    orbyard_bot_close(bot->player);
    bot->player = NULL;
}

/* False when the program is over. */
static bool run_program(crew *all, crew_bot *bot, double now) {
    problem why;
    if (!bot->program)
        bot->program = exec_bot_start(all->def.shell_command, &why);
    if (bot->program) {
        exec_bot_update(bot->program, bot->player->client, now);
        int exit_status;
        if (!exec_bot_has_ended(bot->program, now, &exit_status))
            return true;
        if (exit_status == 0)
            return false;
        problem_set(&why, "--exec: '%s' ended with status %d", all->def.shell_command, exit_status);
    }
    note_failure(all, why.text);
    return false;
}

static void think(crew_bot *bot) {
    input next = brain_think(&bot->brain, bot_view(bot->player));
    bot_set_input(bot->player, &next);
    orbyard_bot_send(bot->player);
}

static bool has_played_enough(const crew *all, crew_bot *bot) {
    bool in_results = bot_view(bot->player)->match.phase == PHASE_RESULTS;
    bot->rounds_played += in_results && !bot->in_results;
    bot->in_results = in_results;
    return all->def.rounds > 0 && bot->rounds_played >= all->def.rounds;
}

/* False when it is time to leave. */
static bool play(crew *all, crew_bot *bot, double now) {
    orbyard_bot_state state = orbyard_bot_poll(bot->player, 0);
    if (state == ORBYARD_BOT_CLOSED) {
        note_failure(all, orbyard_bot_error(bot->player));
        return false;
    }
    all->lockstep |= net_client_get_status(bot->player->client)->lockstep;
    bool has_view = state == ORBYARD_BOT_VIEW;
    bool done = has_view && has_played_enough(all, bot);
    if (all->def.shell_command && (has_view || bot->program))
        return run_program(all, bot, now) && !done;
    if (has_view && !done)
        think(bot);
    return !done;
}

bool crew_update(crew *all, double now) {
    int wanted = all->dismissed ? all->started : all->def.count;
    for (int i = 0; i < JOINS_PER_UPDATE && all->started < wanted; i++)
        start_next(all);
    bool busy = all->started < wanted;
    for (crew_bot *bot = all->bots; bot < all->bots + all->started; bot++) {
        if (bot->player && (all->dismissed || !play(all, bot, now)))
            leave(all, bot);
        if (!bot->player && bot->program && exec_bot_stop(bot->program, now))
            bot->program = NULL;
        busy |= bot->player || bot->program;
    }
    return busy;
}

void crew_wait(crew *all, double due) {
    if (!all->lockstep) {
        process_sleep_until(due); /* A crowd is cheapest when it is all served at once. */
        return;
    }
    all->awaited.count = 0;
    for (crew_bot *bot = all->bots; bot < all->bots + all->started; bot++) {
        if (bot->player)
            LIST_PUSH(all->awaited,
                      (struct pollfd){.fd = orbyard_bot_socket(bot->player), .events = POLLIN});
        if (bot->player && bot->program) {
            LIST_RESERVE(all->awaited, all->awaited.count + EXEC_BOT_AWAITED);
            exec_bot_awaited(bot->program, all->awaited.items + all->awaited.count);
            all->awaited.count += EXEC_BOT_AWAITED;
        }
    }
    poll(all->awaited.items, (nfds_t)all->awaited.count,
         int_max((int)ceil((due - process_now()) * 1000), 0));
}

void crew_dismiss(crew *all) {
    all->dismissed = true;
}

bool crew_has_played(const crew *all) {
    return all->connected > 0;
}

bool crew_has_failed(const crew *all) {
    return *all->last_failure.text;
}

cJSON *crew_stats(const crew *all) {
    cJSON *stats = cJSON_CreateObject();
    stats_add_count(stats, "connected", all->connected);
    stats_add_count(stats, "dropped", all->dropped);
    stats_add_count(stats, "snapshots", all->snapshots);
    stats_add_count(stats, "snapshot_errors", all->snapshot_errors);
    stats_add_count(stats, "inputs", all->inputs);
    stats_add_count(stats, "corrections", all->corrections);
    return stats;
}

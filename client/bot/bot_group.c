#include "client/bot/bot_group.h"

#include <stdio.h>
#include <string.h>

#include "client/bot/exec_bot.h"
#include "client/bot/library.h"
#include "client/link/client_world.h"
#include "common/base/text.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "common/program/stats.h"

typedef struct group_member {
    orbyard_bot *bot;   /* It is NULL once the bot has left. */
    net_client *client; /* It is the bot's, or NULL if the address was not found. */
    exec_bot *program;  /* It is NULL before the bot has joined, and without --exec. */
    brain brain;
    int rounds_played;
    bool in_results;
    bool rests; /* It has just thought, and its next snapshot is not due by the next update. */
} group_member;

struct bot_group {
    bot_group_def def;
    group_member *members;
    int started;
    bool stopping, lockstep;
    LIST(io_watch) watches;
    view view; /* The brains use it in turn, so that it stays in the cache. */
    orbyard_server *server;
    problem last_failure;
    int64_t connected, dropped, snapshots, snapshot_errors, inputs, corrections;
};

bot_group *bot_group_create(const bot_group_def *def) {
    bot_group *group = NEW(bot_group);
    group->def = *def;
    group->members = NEW_ARRAY(group_member, def->count);
    group->server = orbyard_server_open(def->address);
    orbyard_server_set_chassis(group->server, chassis_names[def->chassis]);
    if (def->accept_new_key)
        orbyard_server_accept_new_key(group->server);
    return group;
}

void bot_group_destroy(bot_group *group) {
    orbyard_server_close(group->server);
    free(group->watches.items);
    view_free(&group->view);
    free(group->members);
    free(group);
}

/* A repeated failure is logged once, however many bots it strikes. */
static void note_failure(bot_group *group, const char *why) {
    if (strcmp(group->last_failure.text, why) != 0)
        log_error("%s", why);
    problem_set(&group->last_failure, "%s", why);
}

static void choose_name(const bot_group_def *def, int number, char name[NAME_SIZE]) {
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

static void start_next(bot_group *group) {
    const bot_group_def *def = &group->def;
    int number = group->started++;
    char name[NAME_SIZE];
    choose_name(def, number, name);
    group->members[number] = (group_member){
        .bot = orbyard_server_connect(group->server, name),
        .brain = brain_create(def->kind, def->level, rng_mix(def->seed) + (uint64_t)number),
    };
    group->members[number].client = library_client(group->members[number].bot);
}

static void add_stats(bot_group *group, const net_client_status *status) {
    group->connected += status->joined;
    group->dropped += status->joined && status->stage == NET_CLIENT_CLOSED;
    group->snapshots += status->snapshots;
    group->snapshot_errors += status->snapshot_errors;
    group->inputs += status->inputs;
    group->corrections += status->corrections;
}

static void leave(bot_group *group, group_member *member) {
    if (member->client)
        add_stats(group, net_client_get_status(member->client));
    orbyard_bot_close(member->bot);
    member->bot = NULL;
}

/* Returns false once the program has ended or failed. */
static bool run_program(bot_group *group, group_member *member, double now) {
    problem why;
    if (!member->program)
        member->program = exec_bot_start(group->def.shell_command, &why);
    if (!member->program) {
        note_failure(group, why.text);
        return false;
    }
    exec_bot_update(member->program, member->client, now);
    int exit_status;
    if (group->def.drops_floods && !exec_bot_check_output(member->program, &why)) {
        problem_locate(&why, "--exec");
    } else if (!exec_bot_has_ended(member->program, now, &exit_status)) {
        return true;
    } else if (exit_status == 0) {
        return false;
    } else {
        problem_set(&why, "--exec: '%.900s' ended with status %d", group->def.shell_command,
                    exit_status);
    }
    note_failure(group, why.text);
    return false;
}

static void think(bot_group *group, group_member *member) {
    client_world_fill_view(net_client_world(member->client), &group->view);
    input next = brain_think(&member->brain, &group->view);
    net_client_steer(member->client, &next);
    net_client_answer(member->client);
    member->rests = !group->lockstep;
}

static bool has_played_enough(const bot_group *group, group_member *member) {
    const client_world *world = net_client_world(member->client);
    bool in_results = world->latest.frame->head.match.phase == PHASE_RESULTS;
    member->rounds_played += in_results && !member->in_results;
    member->in_results = in_results;
    return (group->def.rounds > 0 && member->rounds_played >= group->def.rounds) ||
           (in_results && world->welcome.last_round);
}

/* Returns false when it is time to leave. */
static bool play(bot_group *group, group_member *member) {
    if (member->rests) {
        member->rests = false;
        return true;
    }
    double now = process_now(); /* A round of thousands takes most of a tick. */
    const net_client_status *status = member->client ? net_client_get_status(member->client) : NULL;
    if (status && status->stage != NET_CLIENT_CLOSED)
        net_client_update(member->client, now);
    if (!status || status->stage == NET_CLIENT_CLOSED) {
        note_failure(group, orbyard_bot_error(member->bot));
        return false;
    }
    group->lockstep |= status->lockstep;
    bool has_view = net_client_get_news(member->client)->has_snapshot;
    bool done = has_view && has_played_enough(group, member);
    if (group->def.shell_command && (has_view || member->program))
        return run_program(group, member, now) && !done;
    if (has_view && !done)
        think(group, member);
    return !done;
}

bool bot_group_update(bot_group *group, double now) {
    int wanted = group->stopping ? group->started : group->def.count;
    while (group->started < wanted)
        start_next(group);
    bool busy = false;
    for (group_member *member = group->members; member < group->members + group->started;
         member++) {
        if (member->bot && (group->stopping || !play(group, member)))
            leave(group, member);
        if (!member->bot && member->program && exec_bot_stop(member->program, now))
            member->program = NULL;
        busy |= member->bot || member->program;
    }
    return busy;
}

void bot_group_wait(bot_group *group, double due) {
    if (!group->lockstep) {
        process_sleep_until(due); /* Many bots cost least when they are all updated together. */
        return;
    }
    group->watches.count = 0;
    for (group_member *member = group->members; member < group->members + group->started;
         member++) {
        if (member->bot)
            LIST_PUSH(group->watches, (io_watch){orbyard_bot_socket(member->bot), IO_READABLE});
        if (member->bot && member->program) {
            LIST_RESERVE(group->watches, group->watches.count + EXEC_BOT_WATCHES);
            exec_bot_watches(member->program, group->watches.items + group->watches.count);
            group->watches.count += EXEC_BOT_WATCHES;
        }
    }
    io_wait(group->watches.items, group->watches.count, due - process_now());
}

void bot_group_stop(bot_group *group) {
    group->stopping = true;
}

bool bot_group_has_played(const bot_group *group) {
    return group->connected > 0;
}

bool bot_group_has_failed(const bot_group *group) {
    return *group->last_failure.text;
}

cJSON *bot_group_stats(const bot_group *group) {
    cJSON *stats = cJSON_CreateObject();
    stats_add_count(stats, "connected", group->connected);
    stats_add_count(stats, "dropped", group->dropped);
    stats_add_count(stats, "snapshots", group->snapshots);
    stats_add_count(stats, "snapshot_errors", group->snapshot_errors);
    stats_add_count(stats, "inputs", group->inputs);
    stats_add_count(stats, "corrections", group->corrections);
    if (bot_group_has_failed(group))
        cJSON_AddStringToObject(stats, "failure", group->last_failure.text);
    return stats;
}

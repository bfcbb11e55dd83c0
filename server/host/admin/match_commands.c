#include "server/host/admin/match_commands.h"

#include "common/base/text.h"
#include "server/host/admin/votes.h"
#include "server/host/config/manual.h"
#include "server/host/guests/pause.h"
#include "server/host/reload.h"
#include "server/host/rounds.h"

static bool begin(const request *asked, int round, mode_id played) {
    rounds_begin(asked->host, round, played);
    request_reply(asked, "playing %s on %s", modes[played].name,
                  world_map(asked->host->play->game)->title);
    return true;
}

/* A map that is not in the rotation becomes the first of it. */
static bool load_map(const request *asked, problem *why) {
    if (asked->caller && strchr(asked->arguments, '/'))
        return FAIL(why, "only the console can load a map from another folder");
    server_config wanted = asked->host->config;
    return config_set(&wanted, "tileset", "", why) && config_set(&wanted, "tile_size", "", why) &&
           config_set(&wanted, "walls", "", why) &&
           config_set(&wanted, "map", asked->arguments, why) &&
           reload_adopt(asked->host, &wanted, why);
}

bool command_map(const request *asked, problem *why) {
    server *host = asked->host;
    int round = *asked->arguments ? playlist_find(&host->rounds, &host->config, asked->arguments)
                                  : votes_winner(host, host->next_round);
    if (round < 0 && !load_map(asked, why))
        return false;
    round = int_max(round, 0);
    return begin(asked, round, fixture_mode(&host->rounds.fixtures.items[round], &host->config));
}

bool command_mode(const request *asked, problem *why) {
    server *host = asked->host;
    server_config wanted = host->config;
    return config_set(&wanted, "mode", asked->arguments, why) && reload_adopt(host, &wanted, why) &&
           begin(asked, int_max(host->round, 0), (mode_id)wanted.mode);
}

static bool show(const request *asked, const char *key, problem *why) {
    const server *host = asked->host;
    int number = config_find_key(key, why);
    if (number >= config_key_count)
        request_reply(asked, "%s = %s", rules_name(number - config_key_count),
                      rules_show(&host->play->game->rules, number - config_key_count).text);
    else if (number >= 0)
        request_reply(asked, "%s = %s", config_keys[number].name,
                      manual_value(&host->config, &config_keys[number]).text);
    return number >= 0;
}

/* An administrator in the game has the run of the match, and not of the machine. */
static bool reaches_machine(const config_key *row) {
    return row->type == CONFIG_SECRET || row->size == sizeof(file_path);
}

static bool change(const request *asked, const char *key, const char *value, problem *why) {
    server *host = asked->host;
    const config_key *row = config_find(key);
    if (row && row->effect == EFFECT_RESTART)
        return FAIL(why, "%s can change only when the server starts", row->name);
    if (row && asked->caller && reaches_machine(row))
        return FAIL(why, "only the console can change %s", row->name);
    server_config wanted = host->config;
    if (!config_set(&wanted, key, strcmp(value, "\"\"") == 0 ? "" : value, why) ||
        !reload_adopt(host, &wanted, why))
        return false;
    if (row || !wanted.lockstep)
        show(asked, key, why);
    if (row ? row->effect == EFFECT_NEXT_ROUND : wanted.lockstep)
        request_reply(asked, "That holds from the next round, which 'map' starts.");
    return true;
}

bool command_set(const request *asked, problem *why) {
    size_t length = strcspn(asked->arguments, " =");
    file_path key = file_path_of("%.*s", (int)length, asked->arguments);
    const char *rest = asked->arguments + length;
    if (*rest)
        return change(asked, key.text, rest + strspn(rest, " ="), why);
    if (length > 0)
        return show(asked, key.text, why);
    for (int i = 0; i < config_key_count; i++)
        request_list(asked, i, "%s = %s", config_keys[i].name,
                     manual_value(&asked->host->config, &config_keys[i]).text);
    return true;
}

static bool set_paused(const request *asked, bool paused) {
    pause_set(asked->host, NULL, paused);
    request_reply(asked, paused ? "paused" : "resumed");
    return true;
}

bool command_pause(const request *asked, problem *why) {
    (void)why;
    return set_paused(asked, !asked->host->paused);
}

bool command_resume(const request *asked, problem *why) {
    (void)why;
    return set_paused(asked, false);
}

bool command_reload(const request *asked, problem *why) {
    if (!reload_everything(asked->host, why))
        return false;
    request_reply(asked, "reloaded");
    return true;
}

bool command_shutdown(const request *asked, problem *why) {
    (void)why;
    request_reply(asked, "shutting down");
    return asked->host->closing = true;
}

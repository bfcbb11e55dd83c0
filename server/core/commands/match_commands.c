#include "server/core/commands/match_commands.h"

#include "common/base/text.h"
#include "server/config/config_text.h"
#include "server/core/pause.h"
#include "server/core/reload.h"
#include "server/core/rounds/rounds.h"
#include "server/core/votes.h"

static bool report_round(const request *asked) {
    const world *game = asked->host->play->game;
    request_reply(asked, "playing %s on %s", game->mode->name, world_map(game)->title);
    return true;
}

static bool begin(const request *asked, int round) {
    server *host = asked->host;
    rounds_begin(host, round,
                 rotation_entry_mode(&host->rounds.entries.items[round], &host->config));
    return report_round(asked);
}

static bool has_rotation(const server *host) {
    return host->rounds.entries.count > 1 || *host->config.rotation.text;
}

/* With no rotation the map repeats, so the new one takes its place. */
static bool replace_map(const request *asked, problem *why) {
    server_config wanted = asked->host->config;
    return config_set(&wanted, "tileset", "", why) && config_set(&wanted, "tile_size", "", why) &&
           config_set(&wanted, "walls", "", why) &&
           config_set(&wanted, "map", asked->arguments, why) &&
           reload_adopt(asked->host, &wanted, why) && begin(asked, 0);
}

static bool play_map_once(const request *asked, problem *why) {
    server *host = asked->host;
    rotation one;
    if (!rotation_load_one(&one, &host->config, asked->arguments, why))
        return false;
    const rotation_entry *round = &one.entries.items[0];
    rounds_begin_once(host, round->place, rotation_entry_mode(round, &host->config));
    rotation_free(&one);
    return report_round(asked);
}

bool command_map(const request *asked, problem *why) {
    server *host = asked->host;
    int round = *asked->arguments ? rotation_find(&host->rounds, &host->config, asked->arguments)
                                  : votes_winner(host, host->next_round);
    if (round >= 0)
        return begin(asked, round);
    if (asked->caller && strchr(asked->arguments, '/'))
        return FAIL(why, "only the console can load a map from another folder");
    return (has_rotation(host) ? play_map_once : replace_map)(asked, why);
}

bool command_mode(const request *asked, problem *why) {
    server *host = asked->host;
    server_config wanted = host->config;
    if (!config_set(&wanted, "mode", asked->arguments, why))
        return false;
    if (!has_rotation(host))
        return reload_adopt(host, &wanted, why) && begin(asked, 0);
    if (host->round >= 0)
        rounds_begin(host, host->round, (mode_id)wanted.mode);
    else
        rounds_begin_once(host, host->play->place, (mode_id)wanted.mode);
    return report_round(asked);
}

static bool show(const request *asked, const char *key, problem *why) {
    const server *host = asked->host;
    config_target target;
    if (!config_find_target(key, &target, why))
        return false;
    if (target.row) {
        request_reply(asked, "%s = %s", target.row->name,
                      config_text_value(&host->config, target.row).text);
    } else if (target.mode == CONFIG_ANY_MODE) {
        request_reply(asked, "%s = %s", rules_name(target.rule),
                      rules_show(&host->play->game->rules, target.rule).text);
    } else {
        rules chosen = rounds_rules(host, (mode_id)target.mode);
        request_reply(asked, "%s.%s = %s", modes[target.mode].name, rules_name(target.rule),
                      rules_show(&chosen, target.rule).text);
    }
    return true;
}

/* A rule that was set for every mode may still not hold in the one that is being played. */
static void explain_exception(const request *asked, const char *key) {
    const world *game = asked->host->play->game;
    config_target target;
    config_find_target(key, &target, &(problem){""});
    if (target.mode == CONFIG_ANY_MODE &&
        rules_value(&game->rules, target.rule) !=
            rules_value(&asked->host->config.rules[CONFIG_ANY_MODE].values, target.rule))
        request_reply(asked, "That holds in other modes. For this one, set %s.%s.",
                      game->mode->name, rules_name(target.rule));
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
    if (!row && !wanted.lockstep)
        explain_exception(asked, key);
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
                     config_text_value(&asked->host->config, &config_keys[i]).text);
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

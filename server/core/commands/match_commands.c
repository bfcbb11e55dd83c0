#include "server/core/commands/match_commands.h"

#include "common/base/text.h"
#include "server/config/config_text.h"
#include "server/core/reload.h"

static bool report_round(const request *request, problem *why) {
    (void)why;
    const world *world = rounds_world(request->server->rounds);
    request_reply(request, "playing %s on %s", world->mode->info.name, world_map(world)->title);
    return true;
}

static bool begin(const request *request, int entry, problem *why) {
    rounds_begin(request->server->rounds, entry);
    return report_round(request, why);
}

static bool begin_first(const request *request, problem *why) {
    return begin(request, 0, why);
}

static bool has_rotation(const server *server) {
    return server->rounds->rotation.entries.count > 1 || *server->config.rotation.text;
}

/* With no rotation the map repeats, so the new one takes its place. */
static bool replace_map(const request *request, problem *why) {
    server_config wanted = request->server->config;
    return config_set(&wanted, "tileset", "", why) && config_set(&wanted, "tile_size", "", why) &&
           config_set(&wanted, "walls", "", why) &&
           config_set(&wanted, "map", request->arguments, why) &&
           reload_adopt(request->server, &wanted, why) && request_then(request, begin_first, why);
}

static bool play_map_once(const request *request, problem *why) {
    reload_play_once(request->server, request->arguments);
    return request_then(request, report_round, why);
}

static bool may_name_mode(const request *request, const char *typed, problem *why) {
    return !request->caller || !catalogue_is_path(typed) ||
           FAIL(why, "only the console can load a script from a file; others go by their names");
}

bool command_map(const request *request, problem *why) {
    server *server = request->server;
    int round = *request->arguments
                    ? rotation_find(&server->rounds->rotation, &server->config, request->arguments)
                    : votes_winner(&server->votes);
    if (round >= 0)
        return begin(request, round, why);
    if (request->caller && strchr(request->arguments, '/'))
        return FAIL(why, "only the console can load a map from another folder");
    return may_name_mode(request, config_mode_of_round(request->arguments), why) &&
           (has_rotation(server) ? play_map_once : replace_map)(request, why);
}

bool command_mode(const request *request, problem *why) {
    server *server = request->server;
    server_config wanted = server->config;
    if (!may_name_mode(request, request->arguments, why) ||
        !config_set(&wanted, "mode", request->arguments, why))
        return false;
    if (!has_rotation(server))
        return reload_adopt(server, &wanted, why) && request_then(request, begin_first, why);
    if (wanted.mode == CONFIG_SCRIPT || mode_is_script(rounds_world(server->rounds)->mode)) {
        reload_play_once(server, file_path_of(":%s", request->arguments).text);
        return request_then(request, report_round, why);
    }
    if (rounds_is_in_lobby(server->rounds))
        rounds_begin_as(server->rounds, server->rounds->next, modes[wanted.mode]);
    else if (server->rounds->current >= 0)
        rounds_begin_as(server->rounds, server->rounds->current, modes[wanted.mode]);
    else
        rounds_begin_once(server->rounds, server->rounds->match->map, modes[wanted.mode]);
    return report_round(request, why);
}

bool command_lobby(const request *request, problem *why) {
    if (!request->server->rounds->rotation.lobby)
        return FAIL(why, "this server has no lobby; it needs the setting 'lobby'");
    rounds_begin_lobby(request->server->rounds);
    return report_round(request, why);
}

/* The script that the key concerns, which the caller holds, or NULL. */
static const mode *open_script_for(const server *server, const char *key) {
    const mode *played = rounds_world(server->rounds)->mode;
    if (!strchr(key, '.') && config_find_target(key, NULL, &(config_target){0}, &(problem){""}))
        return NULL;
    return script_settings_concern(played, key) ? mode_hold(played)
                                                : config_open_script_for(&server->config, key);
}

static bool show_for_script(const request *request, const mode *script, const char *key,
                            problem *why) {
    rules rules = rounds_rules(request->server->rounds, script);
    mode_settings settings = config_mode_settings(&request->server->config, script);
    rule_text shown;
    bool is_known = script_settings_show(script, key, &rules, &settings, &shown, why);
    if (is_known)
        request_reply(request, "%s", shown.text);
    return is_known;
}

/* In the lobby, a host is asking about the round to come. */
static const mode *mode_in_question(const rounds *rounds) {
    return rounds_is_in_lobby(rounds) ? rounds_mode_of(rounds, rounds->next)
                                      : rounds_world(rounds)->mode;
}

static rules rules_in_question(const rounds *rounds) {
    return rounds_is_in_lobby(rounds) ? rounds_rules(rounds, mode_in_question(rounds))
                                      : rounds_world(rounds)->rules;
}

static bool show(const request *request, const char *key, problem *why) {
    const server *server = request->server;
    const mode *script = open_script_for(server, key);
    if (script) {
        bool is_shown = show_for_script(request, script, key, why);
        mode_release(script);
        return is_shown;
    }
    config_target target;
    if (!config_find_target(key, mode_in_question(server->rounds), &target, why))
        return false;
    if (target.row) {
        request_reply(request, "%s = %s", target.row->name,
                      config_text_value(&server->config, target.row).text);
    } else if (target.mode == CONFIG_ANY_MODE) {
        rules holding = rules_in_question(server->rounds);
        request_reply(request, "%s = %s", rules_name(target.rule),
                      rules_show(&holding, target.rule).text);
    } else {
        rules chosen = rounds_rules(server->rounds, modes[target.mode]);
        request_reply(request, "%s.%s = %s", mode_names[target.mode], rules_name(target.rule),
                      rules_show(&chosen, target.rule).text);
    }
    return true;
}

static void reply_with_exception(const request *request, const mode *mode, const char *key) {
    request_reply(request, "That holds in other modes. For this one, set %s.%s.", mode->info.name,
                  key);
}

/* A rule that was set for every mode may still not hold in the one that is being played. */
static void explain_exception(const request *request, const char *key) {
    rules holding = rules_in_question(request->server->rounds);
    config_target target;
    config_find_target(key, NULL, &target, &(problem){""});
    if (target.mode == CONFIG_ANY_MODE &&
        rules_value(&holding, target.rule) !=
            rules_value(&request->server->config.rules[CONFIG_ANY_MODE].values, target.rule))
        reply_with_exception(request, mode_in_question(request->server->rounds),
                             rules_name(target.rule));
}

static file_path key_of(const request *request) {
    return file_path_of("%.*s", (int)strcspn(request->arguments, " ="), request->arguments);
}

static bool report_change(const request *request, problem *why) {
    file_path key = key_of(request);
    const config_key *row = config_find(key.text);
    bool repeatable = request->server->pacing->hooks->repeatable;
    if (row || !repeatable)
        show(request, key.text, why);
    if (!row && !repeatable)
        explain_exception(request, key.text);
    if (row ? row->effect == EFFECT_NEXT_ROUND : repeatable)
        request_reply(request, "That holds from the next round, which 'map' starts.");
    return true;
}

static bool change_for_script(const request *request, const mode *script, const char *key,
                              const char *value, problem *why) {
    server *server = request->server;
    server_config wanted = server->config;
    mode_settings before = config_mode_settings(&wanted, script);
    if (!script_settings_set(&wanted.script_settings, script, key, value, why) ||
        !reload_adopt(server, &wanted, why))
        return false;
    mode_settings after = config_mode_settings(&wanted, script);
    bool waits = server->pacing->hooks->repeatable;
    for (int i = 0; i < MODE_SETTINGS_MAX; i++)
        waits |= before.values[i] != after.values[i];
    show_for_script(request, script, key, why);
    if (script_settings_outrank(&wanted.script_settings, script, key))
        reply_with_exception(request, script, key);
    if (waits)
        request_reply(request, "That holds from the next round, which 'map' starts.");
    return true;
}

static bool change(const request *request, const char *key, const char *value, problem *why) {
    server *server = request->server;
    const mode *script = open_script_for(server, key);
    if (script) {
        bool is_changed = change_for_script(request, script, key, value, why);
        mode_release(script);
        return is_changed;
    }
    const config_key *row = config_find(key);
    if (row && row->type == CONFIG_MODE && !may_name_mode(request, value, why))
        return false;
    if (row && row->effect == EFFECT_RESTART)
        return FAIL(why, "%s can change only when the server starts", row->name);
    if (row && request->caller && row->access == ACCESS_CONSOLE)
        return FAIL(why, "only the console can change %s", row->name);
    server_config wanted = server->config;
    return config_set(&wanted, key, strcmp(value, "\"\"") == 0 ? "" : value, why) &&
           reload_adopt(server, &wanted, why) && request_then(request, report_change, why);
}

static void list_settings(const request *request) {
    const server_config *config = &request->server->config;
    for (int i = 0; i < config_key_count; i++)
        request_list(request, i, "%s = %s", config_keys[i].name,
                     config_text_value(config, &config_keys[i]).text);
    const mode *played = mode_in_question(request->server->rounds);
    mode_settings settings = config_mode_settings(config, played);
    for (int i = 0; mode_is_script(played) && i < script_of(played)->setting_count; i++)
        request_list(request, config_key_count + i, "%s.%s = %s", played->info.name,
                     script_of(played)->settings[i].name,
                     mode_show_setting(played, i, &settings).text);
}

bool command_set(const request *request, problem *why) {
    file_path key = key_of(request);
    size_t length = strlen(key.text);
    const char *rest = request->arguments + length;
    if (*rest)
        return change(request, key.text, rest + strspn(rest, " ="), why);
    if (length > 0)
        return show(request, key.text, why);
    list_settings(request);
    return true;
}

static void list_votes(const request *request) {
    const server *server = request->server;
    const rotation *rotation = &server->rounds->rotation;
    vote_tally tally = votes_tally(&server->votes);
    for (int i = 0; i < rotation->entries.count; i++) {
        const rotation_entry *entry = &rotation->entries.items[i];
        request_list(request, i, "/vote %s:%s (%d so far)", entry->name,
                     rotation_entry_mode(entry, &server->config)->info.name, tally.entries[i]);
    }
}

bool command_vote(const request *request, problem *why) {
    server *server = request->server;
    const rotation *rotation = &server->rounds->rotation;
    if (!server->config.voting || rotation->entries.count < 2)
        return FAIL(why, "this server has no maps to vote on");
    if (!*request->arguments) {
        list_votes(request);
        return true;
    }
    int entry = rotation_find(rotation, &server->config, request->arguments);
    if (entry < 0)
        return FAIL(why, "'%.40s' is not in the rotation; /vote lists what is", request->arguments);
    if (!votes_cast(&server->votes, request->caller, entry))
        return FAIL(why, "only people who are playing can vote");
    if (!server->pause.paused)
        votes_apply_majority(&server->votes);
    return true;
}

static bool set_paused(const request *request, bool paused) {
    pause_set(&request->server->pause, NULL, paused);
    request_reply(request, paused ? "paused" : "resumed");
    return true;
}

bool command_pause(const request *request, problem *why) {
    (void)why;
    return set_paused(request, !request->server->pause.paused);
}

bool command_resume(const request *request, problem *why) {
    (void)why;
    return set_paused(request, false);
}

static bool report_reload(const request *request, problem *why) {
    (void)why;
    request_reply(request, "reloaded");
    return true;
}

bool command_reload(const request *request, problem *why) {
    return reload_everything(request->server, why) && request_then(request, report_reload, why);
}

bool command_shutdown(const request *request, problem *why) {
    (void)why;
    request_reply(request, "shutting down");
    return request->server->asked_to_stop = true;
}

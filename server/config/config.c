#include "server/config/config.h"

#include <assert.h>
#include <stdio.h>

#include "common/base/text.h"
#include "common/net/address.h"
#include "common/program/name_guess.h"

static const char *name_of(int number) {
    return number < config_key_count ? config_keys[number].name
                                     : rules_name(number - config_key_count);
}

/* Returns the key's number, counting the settings and then the rules, or -1. */
static int find_key(const char *key, const mode *played, problem *why) {
    name_guess guess = {.typed = key};
    for (int i = 0; i < config_key_count + RULE_COUNT; i++)
        if (names_are_same(key, name_of(i)))
            return i;
    for (int i = 0; i < config_key_count + RULE_COUNT; i++)
        name_guess_offer(&guess, name_of(i));
    for (int i = 0; played && mode_is_script(played) && i < script_of(played)->setting_count; i++)
        name_guess_offer(&guess, script_of(played)->settings[i].name);
    problem_set(why, "there is no setting '%.40s'%s", key,
                guess.nearest ? name_guess_hint(&guess, "").text
                              : "; --example-config shows them all");
    return -1;
}

/* Only a built-in mode is found, but a script's name may be what was meant. */
static bool find_mode(const char *name, const mode *played, int *number, problem *why) {
    if (TEXT_TO_ROW(name, modes, MODE_COUNT, number, why))
        return true;
    name_guess guess = {.typed = name};
    mode_listing known = catalogue_list();
    for (int i = 0; i < known.count; i++)
        name_guess_offer(&guess, known.items[i].name);
    if (played)
        name_guess_offer(&guess, played->info.name);
    problem_set(why, "there is no mode '%.40s'%s", name, name_guess_hint(&guess, "").text);
    free(known.items);
    return false;
}

bool config_find_target(const char *key, const mode *played, config_target *target, problem *why) {
    const char *dot = strchr(key, '.');
    *target = (config_target){.mode = CONFIG_ANY_MODE};
    if (dot &&
        !find_mode(file_path_of("%.*s", (int)(dot - key), key).text, played, &target->mode, why))
        return FAIL_AT(why, "the mode in '%.40s'", key);
    int number = dot ? find_key(dot + 1, NULL, why) : find_key(key, played, why);
    if (number < 0)
        return false;
    target->row = number < config_key_count ? &config_keys[number] : NULL;
    target->rule = number - config_key_count;
    return !dot || !target->row ||
           FAIL(why, "%s is the same in every mode; only a rule can be set for one",
                target->row->name);
}

const config_key *config_find(const char *key) {
    config_target target;
    return config_find_target(key, NULL, &target, &(problem){""}) ? target.row : NULL;
}

static bool store_text(char *member, const config_key *row, const char *value, problem *why) {
    if (strlen(value) >= row->size)
        return FAIL(why, "it may be at most %zu bytes long", row->size - 1);
    if (row->type == CONFIG_FILE && strcmp(value, "-") == 0 && row != config_find("results"))
        return FAIL(why, "only results can go to standard output; for a file called -, write ./-");
    memset(member, 0, row->size);
    if (row->type == CONFIG_FILE || row->type == CONFIG_MAP || row->type == CONFIG_LIST)
        snprintf(member, row->size, "%s", value);
    else
        text_clean(member, row->size, value); /* A client's password is cleaned in the same way. */
    return true;
}

static bool store(void *member, const config_key *row, const char *value, problem *why) {
    if (!*value && !*row->usual && (row->type == CONFIG_INTEGER || row->type == CONFIG_SECONDS))
        return store(member, &(config_key){.type = row->type, .low = CONFIG_AUTOMATIC}, "-1", why);
    switch (row->type) {
    case CONFIG_INTEGER: return text_to_int(value, row->low, row->high, member, why);
    case CONFIG_SECONDS: return text_to_real(value, row->low, row->high, member, why);
    case CONFIG_SWITCH: return text_to_bool(value, member, why);
    case CONFIG_MODE:
    case CONFIG_CHOICE:
        return text_to_row(value, row->choices, row->choice_size, row->high, member, why);
    default: return store_text(member, row, value, why);
    }
}

server_config config_default(void) {
    server_config config = {0};
    problem why;
    for (const config_key *row = config_keys; row < config_keys + config_key_count; row++) {
        bool valid = store(config_member(&config, row), row, row->usual, &why);
        assert(valid);
    }
    return config;
}

static bool set_rule(rule_overrides *overrides, int number, const char *value, problem *why) {
    bool valid = rules_assign(&overrides->values,
                              file_path_of("%s=%s", rules_name(number), value).text, why);
    overrides->given[number] |= valid;
    overrides->given[RULE_NUMBER(scaled_limit)] |= valid && number == RULE_NUMBER(score_limit);
    return valid;
}

const mode *config_open_mode(const server_config *config, problem *why) {
    return config->mode == CONFIG_SCRIPT
               ? catalogue_open_quietly(config->script.text, config->file.text, why)
               : modes[config->mode];
}

static const mode *open_if_concerned(const server_config *config, const char *typed,
                                     const char *key) {
    const mode *opened =
        *typed ? catalogue_open_quietly(typed, config->file.text, &(problem){""}) : NULL;
    if (opened && script_settings_concern(opened, key))
        return opened;
    mode_release(opened);
    return NULL;
}

const mode *config_open_script_for(const server_config *config, const char *key) {
    const mode *found = open_if_concerned(config, config->script.text, key);
    file_path rounds = config->rotation;
    for (char *rest = rounds.text, *round; !found && (round = text_next_item(&rest));)
        found = open_if_concerned(config, config_mode_of_round(round), key);
    file_path name = file_path_of("%.*s", (int)strcspn(key, "."), key);
    return found || !strchr(key, '.') || catalogue_is_path(name.text)
               ? found
               : open_if_concerned(config, name.text, key);
}

static bool set_mode(server_config *config, const char *value, problem *why) {
    bool is_built_in = TEXT_TO_ROW(value, mode_names, MODE_COUNT, &config->mode, why);
    if (!is_built_in && !catalogue_check(value, why))
        return FAIL_AT(why, "mode");
    config->mode = is_built_in ? config->mode : CONFIG_SCRIPT;
    config->script = is_built_in ? (file_path){""} : file_path_of("%s", value);
    return true;
}

/* The script is opened only now, as a key that is right has no need of it. */
static bool refuse_key(const server_config *config, const char *key, problem *why) {
    const mode *played = config_open_mode(config, &(problem){""});
    config_find_target(key, played, &(config_target){0}, why);
    mode_release(played);
    return false;
}

bool config_set(server_config *config, const char *key, const char *value, problem *why) {
    config_target target;
    bool is_known = config_find_target(key, NULL, &target, why);
    const mode *script = !is_known || strchr(key, '.') ? config_open_script_for(config, key) : NULL;
    if (script) {
        bool is_set = script_settings_set(&config->script_settings, script, key, value, why);
        mode_release(script);
        return is_set;
    }
    if (!is_known)
        return refuse_key(config, key, why);
    const config_key *row = target.row;
    if (row && row->type == CONFIG_MODE)
        return set_mode(config, value, why);
    if (!row)
        return set_rule(&config->rules[target.mode], target.rule, value, why);
    return store(config_member(config, row), row, value, why) || FAIL_AT(why, "%s", row->name);
}

bool config_assign(server_config *config, const char *assignment, problem *why) {
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return FAIL(why, "'%.40s' is not KEY=VALUE", assignment);
    char key[64];
    snprintf(key, sizeof key, "%.*s", (int)(equals - assignment), assignment);
    return config_set(config, key, equals + 1 + strspn(equals + 1, " \t"), why);
}

bool config_check(const server_config *config, problem *why) {
    if (*config->http && !listen_address_parse(config->http, &(listen_address){0}, why))
        return FAIL_AT(why, "http");
    if (*config->web && !web_address_parse(config->web, config->bind, &(listen_address){0}, why))
        return FAIL_AT(why, "web");
    if (!proxy_list_parse(config->web_proxy.text, &(proxy_list){0}, why))
        return FAIL_AT(why, "web_proxy");
    if (!web_url_parse(config->web_url, &(web_url){0}, why))
        return FAIL_AT(why, "web_url");
    if (config->lockstep && config->unpaced)
        return FAIL(why, "lockstep and unpaced are two ways to pace a match; choose one");
    if (config->lobby && (config->lockstep || config->unpaced))
        return FAIL(why, "a lobby waits for people, so it cannot be used with lockstep or unpaced");
    if (config->max_players + int_max(config->bots, config->fill) > PLACES_MAX)
        return FAIL(why, "max_players and bots (or fill) may come to %d at most", PLACES_MAX);
    if (*config->rotation.text && !*config->map.text &&
        (*config->tileset.text || *config->walls.text || config->tile_size > 0))
        return FAIL(why, "tileset, tile_size and walls are for the map that 'map' names, and not "
                         "for the rotation");
    return true;
}

static void override(rules *chosen, const rule_overrides *overrides) {
    for (int i = 0; i < RULE_COUNT; i++)
        if (overrides->given[i])
            rules_copy_one(chosen, &overrides->values, i);
}

rules config_rules(const server_config *config, const mode *mode, rotation_facts rotation) {
    rules defaults = mode_rules(mode);
    /* A mode with no end of its own would otherwise go on for ever. */
    if (rotation.needs_an_end && !mode->hooks.outcome)
        defaults.time_limit = mode_rules(modes[MODE_DEATHMATCH]).time_limit;
    rules chosen = defaults;
    override(&chosen, &config->rules[CONFIG_ANY_MODE]);
    /* Twenty kills make a round of deathmatch, but twenty points are one enemy in the waves. */
    if (rotation.has_other_modes && !mode->shares_limits) {
        chosen.score_limit = defaults.score_limit;
        chosen.scaled_limit = defaults.scaled_limit;
        chosen.time_limit = defaults.time_limit;
    }
    if (mode_id_of(mode) < MODE_COUNT)
        override(&chosen, &config->rules[mode_id_of(mode)]);
    script_settings_apply(&config->script_settings, mode, &chosen, NULL);
    return chosen;
}

mode_settings config_mode_settings(const server_config *config, const mode *mode) {
    mode_settings chosen = mode->settings;
    script_settings_apply(&config->script_settings, mode, NULL, &chosen);
    return chosen;
}

int config_spectator_places(const server_config *config) {
    return int_min(config->max_spectators, TRANSPORT_PEERS_MAX - SPARE_PEERS - config->max_players);
}

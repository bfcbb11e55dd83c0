#include "server/core/reload.h"

#include "common/program/log.h"
#include "server/core/admission.h"
#include "server/core/rounds/rounds.h"
#include "server/core/votes.h"

static const double look_seconds = 0.25;

static mode_id mode_played(const server *server) {
    return mode_id_of(server->match->world->mode);
}

/* The same rounds, as their files now have them. An edit to this one's map is played at once. */
static bool refresh_maps(server *server, problem *why) {
    rotation fresh;
    if (!rotation_load(&fresh, &server->config, why))
        return false;
    int round = server->round;
    bool edited = round >= 0 &&
                  memcmp(&fresh.entries.items[round].map->hash,
                         &server->rotation.entries.items[round].map->hash, sizeof(map_hash)) != 0;
    rotation_free(&server->rotation);
    server->rotation = fresh;
    if (edited)
        rounds_begin(server, round, mode_played(server));
    return true;
}

static bool replace_rotation(server *server, const server_config *config, problem *why) {
    rotation fresh;
    if (!rotation_load(&fresh, config, why))
        return false;
    rotation_free(&server->rotation);
    server->rotation = fresh;
    server->round = -1;
    server->next_round = 0;
    votes_clear(server);
    return true;
}

static void keep_what_needs_a_restart(const server_config *running, server_config *wanted) {
    for (const config_key *row = config_keys; row < config_keys + config_key_count; row++) {
        void *member = config_member(wanted, row);
        if (row->effect != EFFECT_RESTART ||
            memcmp(member, config_member(running, row), row->size) == 0)
            continue;
        log_warning("%s will change only when the server is started again", row->name);
        memcpy(member, config_member(running, row), row->size);
    }
}

bool reload_adopt(server *server, const server_config *wanted, problem *why) {
    server_config config = *wanted;
    keep_what_needs_a_restart(&server->config, &config);
    if (!config_check(&config, why) || (!rotation_settings_agree(&config, &server->config) &&
                                        !replace_rotation(server, &config, why)))
        return false;
    if (strcmp(config.admin_password, server->config.admin_password) != 0)
        admission_revoke_logins(server);
    server->config = config;
    if (!config.voting)
        votes_clear(server);
    /* In lockstep, no player may miss a turn to be told. */
    world_change change = {CHANGE_RULES, .rules = rounds_rules(server, mode_played(server))};
    if (!config.lockstep && memcmp(&change.rules, &server->match->world->rules, sizeof(rules)) != 0)
        server_change_world(server, &change, NULL);
    return true;
}

bool reload_everything(server *server, problem *why) {
    server_config wanted = server->config;
    server->bans.stamp = 0; /* So that a damaged file is reported each time. */
    if ((server->sources && !config_load(server->sources, &wanted, why)) ||
        !bans_refresh(&server->bans, why) ||
        (rotation_settings_agree(&wanted, &server->config) && !refresh_maps(server, why)) ||
        !reload_adopt(server, &wanted, why))
        return FAIL_AT(why, "the old settings stay");
    admission_enforce_bans(server);
    log_info("the settings and maps have been read again");
    return true;
}

void reload_watch_maps(server *server) {
    if (!server->config.watch_maps || server->now < server->next_look)
        return;
    server->next_look = server->now + look_seconds;
    problem why;
    if (rotation_was_edited(&server->rotation) && !refresh_maps(server, &why))
        log_error("the old map stays: %s", why.text);
}

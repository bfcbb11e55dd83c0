#include "server/core/reload.h"

#include "common/program/log.h"
#include "server/core/admission.h"
#include "server/core/rounds/rounds.h"
#include "server/core/votes.h"

static const double look_seconds = 0.25;

static mode_id mode_played(const server *host) {
    return (mode_id)(host->play->game->mode - modes);
}

/* The same rounds, as their files now have them. An edit to this one's map is played at once. */
static bool refresh_maps(server *host, problem *why) {
    rotation fresh;
    if (!rotation_load(&fresh, &host->config, why))
        return false;
    int round = host->round;
    bool edited =
        round >= 0 && memcmp(&fresh.entries.items[round].place->hash,
                             &host->rounds.entries.items[round].place->hash, sizeof(map_hash)) != 0;
    rotation_free(&host->rounds);
    host->rounds = fresh;
    if (edited)
        rounds_begin(host, round, mode_played(host));
    return true;
}

static bool replace_rotation(server *host, const server_config *config, problem *why) {
    rotation fresh;
    if (!rotation_load(&fresh, config, why))
        return false;
    rotation_free(&host->rounds);
    host->rounds = fresh;
    host->round = -1;
    host->next_round = 0;
    votes_clear(host);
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

bool reload_adopt(server *host, const server_config *wanted, problem *why) {
    server_config config = *wanted;
    keep_what_needs_a_restart(&host->config, &config);
    if (!config_check(&config, why) ||
        (!rotation_settings_agree(&config, &host->config) && !replace_rotation(host, &config, why)))
        return false;
    if (strcmp(config.admin_password, host->config.admin_password) != 0)
        admission_revoke_logins(host);
    host->config = config;
    if (!config.voting)
        votes_clear(host);
    /* In lockstep, no player may miss a turn to be told. */
    world_change change = {CHANGE_RULES, .rules = rounds_rules(host, mode_played(host))};
    if (!config.lockstep && memcmp(&change.rules, &host->play->game->rules, sizeof(rules)) != 0)
        server_change_world(host, &change, NULL);
    return true;
}

bool reload_everything(server *host, problem *why) {
    server_config wanted = host->config;
    host->banned.stamp = 0; /* So that a damaged file is reported each time. */
    if ((host->sources && !config_load(host->sources, &wanted, why)) ||
        !bans_refresh(&host->banned, why) ||
        (rotation_settings_agree(&wanted, &host->config) && !refresh_maps(host, why)) ||
        !reload_adopt(host, &wanted, why))
        return FAIL_AT(why, "the old settings stay");
    admission_enforce_bans(host);
    log_info("the settings and maps have been read again");
    return true;
}

void reload_watch_maps(server *host) {
    if (!host->config.watch_maps || host->now < host->next_look)
        return;
    host->next_look = host->now + look_seconds;
    problem why;
    if (rotation_was_edited(&host->rounds) && !refresh_maps(host, &why))
        log_error("the old map stays: %s", why.text);
}

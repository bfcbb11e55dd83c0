#include "server/core/reload.h"

#include "common/program/log.h"

static const double look_seconds = 0.25;

static bool refresh_maps(server *server, problem *why) {
    rotation fresh;
    if (!rotation_load(&fresh, &server->config, why))
        return false;
    rounds_refresh_rotation(server->rounds, &fresh);
    server_follow_match(server);
    return true;
}

static bool replace_rotation(server *server, const server_config *config, problem *why) {
    rotation fresh;
    if (!rotation_load(&fresh, config, why))
        return false;
    rounds_replace_rotation(server->rounds, &fresh);
    votes_clear(&server->votes);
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

static void apply_rules(server *server) {
    const world *world = rounds_world(server->rounds);
    world_change change = {CHANGE_RULES, .rules = rounds_rules(server->rounds, world->mode)};
    if (!server->pacing->hooks->repeatable &&
        memcmp(&change.rules, &world->rules, sizeof(rules)) != 0)
        rounds_change_world(server->rounds, &change, NULL);
}

bool reload_adopt(server *server, const server_config *wanted, problem *why) {
    server_config config = *wanted;
    keep_what_needs_a_restart(&server->config, &config);
    if (!config_check(&config, why) || (!rotation_settings_agree(&config, &server->config) &&
                                        !replace_rotation(server, &config, why)))
        return false;
    if (strcmp(config.admin_password, server->config.admin_password) != 0)
        admission_revoke_logins(&server->admission);
    server->config = config;
    if (!config.voting)
        votes_clear(&server->votes);
    apply_rules(server);
    return true;
}

bool reload_everything(server *server, problem *why) {
    server_config wanted = server->config;
    ban_list *bans = &server->admission.bans;
    bans->stamp = 0; /* A damaged file is then reported even if it has not changed. */
    if ((server->sources && !config_load(server->sources, &wanted, why)) ||
        !bans_refresh(bans, why) ||
        (rotation_settings_agree(&wanted, &server->config) && !refresh_maps(server, why)) ||
        !reload_adopt(server, &wanted, why))
        return FAIL_AT(why, "the old settings stay");
    admission_enforce_bans(&server->admission);
    log_info("the settings and maps have been read again");
    return true;
}

void reload_watch_maps(server *server) {
    double now = server->sessions->clock.now;
    if (!server->config.watch_maps || now < server->next_map_look)
        return;
    server->next_map_look = now + look_seconds;
    problem why;
    if (rotation_was_edited(&server->rounds->rotation) && !refresh_maps(server, &why))
        log_error("the old map stays: %s", why.text);
}

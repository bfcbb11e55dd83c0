#include "server/core/reload.h"

#include "common/program/log.h"

static const double look_seconds = 0.25;

static void begin_loading(server *server, reload_purpose purpose, const server_config *config,
                          const char *round) {
    server->reloading = purpose;
    map_loader_begin(server->map_loader, config, round);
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
        memcmp(&change.rules, &world->host_rules, sizeof(rules)) != 0)
        rounds_change_world(server->rounds, &change);
}

static bool settle(const server *server, server_config *wanted, problem *why) {
    keep_what_needs_a_restart(&server->config, wanted);
    return config_check(wanted, why);
}

static void apply_settings(server *server, const server_config *config) {
    if (strcmp(config->admin_password, server->config.admin_password) != 0)
        admission_revoke_logins(&server->admission);
    server->config = *config;
    if (!config->voting)
        votes_clear(&server->votes);
    apply_rules(server);
}

bool reload_adopt(server *server, const server_config *wanted, problem *why) {
    server_config config = *wanted;
    if (!settle(server, &config, why))
        return false;
    if (rotation_settings_agree(&config, &server->config))
        apply_settings(server, &config);
    else
        begin_loading(server, RELOAD_SETTINGS, &config, NULL);
    return true;
}

bool reload_everything(server *server, problem *why) {
    server_config wanted = server->config;
    ban_list *bans = &server->admission.bans;
    bans->stamp = 0; /* A damaged file is then reported even if it has not changed. */
    if ((server->sources && !config_load(server->sources, &wanted, why)) ||
        !bans_refresh(bans, why) || !settle(server, &wanted, why))
        return FAIL_AT(why, "the old settings stay");
    begin_loading(server, RELOAD_EVERYTHING, &wanted, NULL);
    return true;
}

void reload_play_once(server *server, const char *round) {
    begin_loading(server, RELOAD_ONE_ROUND, &server->config, round);
}

void reload_watch_maps(server *server) {
    double now = server->sessions->clock.now;
    if (!server->config.watch_maps || now < server->next_map_look || reload_is_pending(server))
        return;
    server->next_map_look = now + look_seconds;
    if (rotation_was_edited(&server->rounds->rotation))
        begin_loading(server, RELOAD_EDITED_MAPS, &server->config, NULL);
}

bool reload_is_ready(server *server) {
    return server->waits_for_maps ? map_loader_await(server->map_loader, server->should_stop)
                                  : map_loader_wait(server->map_loader, 0);
}

static void play_once(server *server, rotation *one) {
    const rotation_entry *entry = &one->entries.items[0];
    rounds_begin_once(server->rounds, entry->map, rotation_entry_mode(entry, &server->config));
    rotation_free(one);
}

static void take_rotation(server *server, const server_config *config, const rotation *fresh) {
    if (rotation_settings_agree(config, &server->config) &&
        fresh->entries.count == server->rounds->rotation.entries.count) {
        rounds_refresh_rotation(server->rounds, fresh);
        server_follow_match(server);
    } else {
        rounds_replace_rotation(server->rounds, fresh);
        votes_clear(&server->votes);
    }
}

bool reload_finish(server *server, problem *why) {
    reload_purpose purpose = server->reloading;
    server->reloading = RELOAD_NOTHING;
    const server_config *config = map_loader_config(server->map_loader);
    rotation fresh;
    if (!map_loader_take(server->map_loader, &fresh, why))
        return purpose == RELOAD_EVERYTHING ? FAIL_AT(why, "the old settings stay")
               : purpose == RELOAD_EDITED_MAPS
                   ? FAIL_AT(why, "%s",
                             mode_is_script(rounds_world(server->rounds)->mode)
                                 ? "the old script and map stay"
                                 : "the old map stays")
                   : false;
    if (purpose == RELOAD_ONE_ROUND) {
        play_once(server, &fresh);
        return true;
    }
    if (purpose == RELOAD_EDITED_MAPS) {
        /* The files may have been saved again since the loading began. */
        fresh.loaded = server->rounds->rotation.loaded;
        take_rotation(server, config, &fresh);
        return true;
    }
    take_rotation(server, config, &fresh);
    apply_settings(server, config);
    if (purpose == RELOAD_EVERYTHING) {
        admission_enforce_bans(&server->admission);
        log_info("the settings and maps have been read again");
    }
    return true;
}

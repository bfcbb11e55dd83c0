#include "server/core/rounds/rotation.h"

#include <stdio.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/program/log.h"
#include "server/game/lobby.h"

static uint64_t stamp_of(const file_list *files) {
    uint64_t stamp = 0;
    for (int i = 0; i < files->count; i++)
        stamp = rng_mix(stamp + file_stamp(files->items[i].text));
    return stamp;
}

/* Cuts `text` into its parts, trimmed. Empty ones are left out. */
static text_list split(char *text) {
    text_list parts = {0};
    for (char *part; (part = text_next_item(&text));)
        LIST_PUSH(parts, part);
    return parts;
}

typedef struct named_map {
    file_path name;
    hosted_map *map;
} named_map;

typedef struct loading {
    rotation *rotation;
    const rotation_order *order;
    hosted_map_list known;   /* Those of the order, and those that have been loaded since. */
    LIST(named_map) by_name; /* A name that comes again is not even read. */
} loading;

/* The caller holds the map. NULL on failure. */
static hosted_map *load_map(loading *loading, const mode *mode, const map_source *source,
                            problem *why) {
    bool has_options =
        mode_is_script(mode) || source->tileset || source->tile_size || source->walls.count > 0;
    for (int i = 0; i < loading->by_name.count && !has_options; i++)
        if (strcmp(loading->by_name.items[i].name.text, source->name) == 0)
            return hosted_map_hold(loading->by_name.items[i].map);
    tilemap map;
    if (!mode_load_map(mode, source, &map, why))
        return NULL;
    hosted_map *hosted = hosted_map_share(&map, loading->known);
    LIST_PUSH(loading->known, hosted);
    if (!has_options)
        LIST_PUSH(loading->by_name, (named_map){file_path_of("%s", source->name), hosted});
    return hosted;
}

/* A script that fails as a round begins is refused as one that does not load is. */
static bool try_script(const server_config *config, const rotation_entry *entry, problem *why) {
    return !entry->script ||
           mode_try(&(world_def){.terrain = entry->map->terrain,
                                 .mode = entry->script,
                                 .rules = config_rules(config, entry->script, (rotation_facts){0}),
                                 .settings = config_mode_settings(config, entry->script),
                                 .max_players = config->max_players,
                                 .tick = 1},
                    why);
}

/* With an empty `typed`, the mode is the one in the settings. */
static bool choose_mode(const server_config *config, const char *typed, rotation_entry *entry,
                        problem *why) {
    entry->mode = CONFIG_AUTOMATIC;
    if (*typed ? TEXT_TO_ROW(typed, mode_names, MODE_COUNT, &entry->mode, why)
               : config->mode != CONFIG_SCRIPT)
        return true;
    entry->script = catalogue_open(*typed ? typed : config->script.text, config->file.text, why);
    return entry->script != NULL;
}

static bool add(loading *loading, map_source source, const char *typed_mode, problem *why) {
    rotation *rotation = loading->rotation;
    const rotation_order *order = loading->order;
    if (rotation->entries.count == ROTATION_ROUNDS_MAX)
        return FAIL(why, "a rotation may have at most %d rounds", ROTATION_ROUNDS_MAX);
    if (order->cancelled && *order->cancelled)
        return FAIL(why, "the maps are no longer wanted");
    LIST_PUSH(rotation->entries, (rotation_entry){.is_modes_own = !*source.name});
    rotation_entry *entry = &rotation->entries.items[rotation->entries.count - 1];
    if (!choose_mode(order->config, typed_mode, entry, why))
        return false;
    const mode *mode = rotation_entry_mode(entry, order->config);
    if (entry->is_modes_own)
        source.name = mode->map;
    else if (mode_has_own_map(mode))
        log_warning("%s brings its own map, so '%.80s' is not used", mode->info.name, source.name);
    file_path beside = file_beside(order->config->file.text, source.name);
    if (file_exists(beside.text))
        source.name = beside.text;
    source.files = &rotation->files;
    entry->map = load_map(loading, mode, &source, why);
    text_clean(entry->name, sizeof entry->name,
               mode_has_own_map(mode) ? mode->info.name : file_stem(source.name).text);
    return entry->map && try_script(order->config, entry, why);
}

static bool add_first(loading *loading, problem *why) {
    const server_config *config = loading->order->config;
    file_path walls = config->walls;
    map_source source = {config->map.text, *config->tileset.text ? config->tileset.text : NULL,
                         int_max(config->tile_size, 0), .walls = split(walls.text)};
    bool added = add(loading, source, "", why);
    free(source.walls.items);
    return added;
}

static bool add_round(loading *loading, const char *typed, problem *why) {
    const char *colon = strrchr(typed, ':');
    const char *played = config_mode_of_round(typed);
    if (colon && !catalogue_check(played, why))
        return FAIL_AT(why, "rotation: the mode in '%.80s'", typed);
    size_t length = colon ? (size_t)(colon - typed) : strlen(typed);
    while (length > 0 && typed[length - 1] == ' ')
        length--;
    file_path name = file_path_of("%.*s", (int)length, typed);
    return add(loading, (map_source){.name = name.text}, played, why);
}

static bool add_lobby(loading *loading, problem *why) {
    file_path file = file_shipped(lobby_mode.map);
    loading->rotation->lobby =
        load_map(loading, &lobby_mode, &(map_source){.name = file.text}, why);
    return loading->rotation->lobby != NULL;
}

static bool add_all(loading *loading, problem *why) {
    const server_config *config = loading->order->config;
    file_path typed = config->rotation;
    text_list rounds = split(typed.text);
    bool added = (rounds.count > 0 && !*config->map.text) || add_first(loading, why);
    for (int i = 0; added && i < rounds.count; i++)
        added = add_round(loading, rounds.items[i], why);
    free(rounds.items);
    return added && (!config->lobby || add_lobby(loading, why));
}

bool rotation_load_order(rotation *rotation, const rotation_order *order, problem *why) {
    *rotation = (struct rotation){0};
    loading loading = {.rotation = rotation, .order = order};
    for (int i = 0; i < order->known.count; i++)
        LIST_PUSH(loading.known, order->known.items[i]);
    bool loaded = order->round ? add_round(&loading, order->round, why) : add_all(&loading, why);
    free(loading.known.items);
    free(loading.by_name.items);
    rotation->loaded = rotation->last_seen = stamp_of(&rotation->files);
    if (!loaded)
        rotation_free(rotation);
    return loaded;
}

bool rotation_load(rotation *rotation, const server_config *config, problem *why) {
    return rotation_load_order(rotation, &(rotation_order){.config = config}, why);
}

void rotation_free(rotation *rotation) {
    for (int i = 0; i < rotation->entries.count; i++) {
        hosted_map_release(rotation->entries.items[i].map);
        mode_release(rotation->entries.items[i].script);
    }
    hosted_map_release(rotation->lobby);
    free(rotation->entries.items);
    free(rotation->files.items);
    *rotation = (struct rotation){0};
}

void rotation_take_offers(rotation *rotation, struct rotation *offered) {
    for (int i = 0; i < offered->entries.count; i++) {
        offered->entries.items[i].is_offered = true;
        LIST_PUSH(rotation->entries, offered->entries.items[i]);
    }
    offered->entries.count = 0;
}

int rotation_drop_offers(rotation *rotation, int kept) {
    struct rotation dropped = {0};
    int count = 0, place = -1;
    for (int i = 0; i < rotation->entries.count; i++) {
        place = i == kept ? count : place;
        if (i == kept || !rotation->entries.items[i].is_offered)
            rotation->entries.items[count++] = rotation->entries.items[i];
        else
            LIST_PUSH(dropped.entries, rotation->entries.items[i]);
    }
    rotation->entries.count = count;
    rotation_free(&dropped);
    return place;
}

bool rotation_settings_agree(const server_config *a, const server_config *b) {
    return strcmp(a->map.text, b->map.text) == 0 &&
           strcmp(a->rotation.text, b->rotation.text) == 0 &&
           strcmp(a->tileset.text, b->tileset.text) == 0 &&
           strcmp(a->walls.text, b->walls.text) == 0 && a->tile_size == b->tile_size &&
           strcmp(a->script.text, b->script.text) == 0 &&
           (a->mode == b->mode || *a->map.text || *a->rotation.text);
}

bool rotation_was_edited(rotation *rotation) {
    uint64_t stamp = stamp_of(&rotation->files);
    bool settled = stamp == rotation->last_seen, edited = settled && stamp != rotation->loaded;
    rotation->last_seen = stamp;
    if (settled)
        rotation->loaded = stamp;
    return edited;
}

int rotation_find(const rotation *rotation, const server_config *config, const char *typed) {
    for (int i = 0; i < rotation->entries.count; i++) {
        const rotation_entry *entry = &rotation->entries.items[i];
        file_path in_full =
            file_path_of("%s:%s", entry->name, rotation_entry_mode(entry, config)->info.name);
        if (strcasecmp(typed, entry->name) == 0 || strcasecmp(typed, in_full.text) == 0 ||
            strcasecmp(typed, hosted_map_map(entry->map)->title) == 0)
            return i;
    }
    return -1;
}

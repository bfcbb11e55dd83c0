#include "server/core/rounds/high_scores.h"

#include <string.h>

#include "common/base/rng.h"
#include "common/base/text.h"
#include "common/game/state.h"
#include "common/program/log.h"
#include "common/program/user_data.h"

enum { FORMAT = 1 };

static uint64_t hash_places(uint64_t hash, const tilemap *map, const cell_list *places) {
    for (int i = 0; i < places->count; i++)
        hash = rng_mix(hash + (uint64_t)tilemap_index(map, places->items[i]) + 1);
    return rng_mix(hash + 1);
}

scored_map high_scores_identify(const tilemap *map) {
    uint64_t hash = (uint64_t)map->width << 32 | (uint64_t)map->height;
    for (int i = 0; i < tilemap_area(map); i++)
        hash = rng_mix(hash + map->kinds[i]) + 1;
    hash = hash_places(hash_places(hash, map, &map->spawns), map, &map->pickup_spots);
    scored_map identity = {"", ""};
    text_format(identity.title, sizeof identity.title, "%s", map->title);
    text_format(identity.layout, sizeof identity.layout, "%08x", (unsigned)hash);
    return identity;
}

static const char *layout_of(const cJSON *root, const char *title) {
    const cJSON *layouts = cJSON_GetObjectItemCaseSensitive(root, "layouts");
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(layouts, title));
}

static file_path key_of(const cJSON *root, const scored_map *map) {
    const char *owner = layout_of(root, map->title);
    return owner && strcmp(owner, map->layout) != 0
               ? file_path_of("%s #%s", map->title, map->layout)
               : file_path_of("%s", map->title);
}

static int32_t score_of(const cJSON *table, const char *key) {
    const cJSON *score = cJSON_GetObjectItemCaseSensitive(table, key);
    return cJSON_IsNumber(score) ? int_clamp(score->valueint, 0, SCORE_MAX) : 0;
}

int32_t high_scores_load(const char *file, const scored_map *map) {
    problem why;
    cJSON *root = user_data_read(file, FORMAT, &why),
          *table = user_data_table(root, "waves", file, &why);
    if (!table)
        log_warning("high scores are not being kept: %s", why.text);
    int32_t score = score_of(table, key_of(root, map).text);
    cJSON_Delete(root);
    return score;
}

static bool raise_score(const char *file, const scored_map *map, int32_t score, problem *why) {
    int lock = user_data_lock(file, why);
    cJSON *root = lock < 0 ? NULL : user_data_read(file, FORMAT, why),
          *table = user_data_table(root, "waves", file, why),
          *layouts = user_data_table(root, "layouts", file, why);
    file_path key = key_of(root, map);
    bool saved = table && layouts;
    if (saved && score > score_of(table, key.text)) {
        if (!layout_of(root, map->title))
            cJSON_AddStringToObject(layouts, map->title, map->layout);
        cJSON_DeleteItemFromObjectCaseSensitive(table, key.text);
        cJSON_AddNumberToObject(table, key.text, score);
        saved = user_data_write(file, root, why);
    }
    user_data_unlock(lock);
    cJSON_Delete(root);
    return saved;
}

void high_scores_save(const char *file, const scored_map *map, int32_t score) {
    problem why;
    if (score > 0 && !raise_score(file, map, score, &why))
        log_warning("the high score was not saved: %s", why.text);
}

/* The last round's record may still be on its way to the file. */
int32_t high_scores_begin_round(high_scores *high_scores, const scored_map *map) {
    int32_t known = memcmp(&high_scores->map, map, sizeof *map) == 0 ? high_scores->offered : 0;
    high_scores->map = *map;
    return high_scores->offered = int_max(known, high_scores_load(high_scores->file, map));
}

typedef struct new_record {
    scored_map map;
    int32_t score;
    bool is_final; /* Only a round's last failure is worth a warning. */
} new_record;

static void save_in_background(void *context, const void *job, size_t size) {
    (void)size;
    const high_scores *high_scores = context;
    const new_record *record = job;
    if (record->is_final)
        high_scores_save(high_scores->file, &record->map, record->score);
    else
        raise_score(high_scores->file, &record->map, record->score, &(problem){""});
}

static void add_record(high_scores *high_scores, int32_t score, bool is_final) {
    if (!high_scores->saver)
        high_scores->saver = worker_start(save_in_background, high_scores, MEGABYTE);
    new_record record = {high_scores->map, score, is_final};
    worker_add(high_scores->saver, &record, sizeof record);
    high_scores->offered = score;
    high_scores->is_beaten = !is_final;
}

/* A score that finds the disk busy is offered again on the next tick. */
void high_scores_offer(high_scores *high_scores, int32_t score) {
    if (score > high_scores->offered && (!high_scores->saver || worker_wait(high_scores->saver, 0)))
        add_record(high_scores, score, false);
}

void high_scores_end_round(high_scores *high_scores, int32_t score) {
    if (high_scores->is_beaten || score > high_scores->offered)
        add_record(high_scores, score, true);
}

void high_scores_close(high_scores *high_scores) {
    worker_wait_for_all(high_scores->saver);
    worker_stop(high_scores->saver);
}

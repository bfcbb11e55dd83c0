#include "server/core/rounds/high_scores.h"

#include "common/base/text.h"
#include "common/game/state.h"
#include "common/program/log.h"
#include "common/program/user_data.h"

enum { FORMAT = 1 };

static int32_t score_of(const cJSON *table, const char *title) {
    const cJSON *score = cJSON_GetObjectItemCaseSensitive(table, title);
    return cJSON_IsNumber(score) ? int_clamp(score->valueint, 0, SCORE_MAX) : 0;
}

int32_t high_scores_load(const char *file, const char *title) {
    problem why;
    cJSON *root = user_data_read(file, FORMAT, &why),
          *table = user_data_table(root, "waves", file, &why);
    if (!table)
        log_warning("high scores are not being kept: %s", why.text);
    int32_t score = score_of(table, title);
    cJSON_Delete(root);
    return score;
}

static bool raise_score(const char *file, const char *title, int32_t score, problem *why) {
    int lock = user_data_lock(file, why);
    cJSON *root = lock < 0 ? NULL : user_data_read(file, FORMAT, why),
          *table = user_data_table(root, "waves", file, why);
    bool saved = table != NULL;
    if (table && score > score_of(table, title)) {
        cJSON_DeleteItemFromObjectCaseSensitive(table, title);
        cJSON_AddNumberToObject(table, title, score);
        saved = user_data_write(file, root, why);
    }
    user_data_unlock(lock);
    cJSON_Delete(root);
    return saved;
}

void high_scores_save(const char *file, const char *title, int32_t score) {
    problem why;
    if (score > 0 && !raise_score(file, title, score, &why))
        log_warning("the high score was not saved: %s", why.text);
}

typedef struct new_record {
    char title[MAP_TITLE_SIZE];
    int32_t score;
} new_record;

static void save_in_background(void *context, const void *job, size_t size) {
    (void)size;
    const high_scores *high_scores = context;
    const new_record *record = job;
    raise_score(high_scores->file, record->title, record->score, &(problem){""});
}

/* There is room for one job, so a score that finds the disk busy is offered again next tick. */
void high_scores_offer(high_scores *high_scores, const char *title, int32_t score) {
    if (score <= high_scores->offered)
        return;
    if (!high_scores->saver)
        high_scores->saver = worker_start(save_in_background, high_scores, sizeof(new_record));
    new_record record = {.score = score};
    text_format(record.title, sizeof record.title, "%s", title);
    if (worker_add(high_scores->saver, &record, sizeof record))
        high_scores->offered = score;
}

void high_scores_close(high_scores *high_scores) {
    worker_stop(high_scores->saver);
}

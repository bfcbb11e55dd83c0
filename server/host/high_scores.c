#include "server/host/high_scores.h"

#include "common/base/log.h"
#include "common/base/user_data.h"
#include "common/motion/state.h"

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

void high_scores_save(const char *file, const char *title, int32_t score) {
    problem why;
    cJSON *root = user_data_read(file, FORMAT, &why),
          *table = user_data_table(root, "waves", file, &why);
    if (table && score > score_of(table, title)) {
        cJSON_DeleteItemFromObjectCaseSensitive(table, title);
        cJSON_AddNumberToObject(table, title, score);
        if (!user_data_write(file, root, &why))
            log_warning("the high score was not saved: %s", why.text);
    }
    cJSON_Delete(root);
}

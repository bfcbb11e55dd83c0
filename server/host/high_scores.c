#include "server/host/high_scores.h"

#include <cJSON.h>
#include <string.h>
#include <sys/stat.h>

#include "common/base/log.h"
#include "common/motion/state.h"

enum { FORMAT = 1 };

file_path high_scores_default_path(void) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0])
        return file_path_of("%s/orbyard/high_scores.json", data);
    return home ? file_path_of("%s/.local/share/orbyard/high_scores.json", home) : (file_path){""};
}

static cJSON *table_of(const cJSON *root) {
    return cJSON_GetObjectItemCaseSensitive(root, "waves");
}

static int32_t score_of(const cJSON *root, const char *title) {
    const cJSON *score = cJSON_GetObjectItemCaseSensitive(table_of(root), title);
    return cJSON_IsNumber(score) ? int_clamp(score->valueint, 0, SCORE_MAX) : 0;
}

/* NULL if the file is there, but unusable. */
static cJSON *read_scores(const char *file) {
    if (!file_exists(file)) {
        cJSON *root = cJSON_CreateObject();
        cJSON_AddNumberToObject(root, "format", FORMAT);
        cJSON_AddObjectToObject(root, "waves");
        return root;
    }
    bytes contents;
    problem why;
    if (!file_read(file, MEGABYTE, &contents, &why)) {
        log_warning("%s", why.text);
        return NULL;
    }
    cJSON *root = cJSON_ParseWithOpts((const char *)contents.data, NULL, true);
    free(contents.data);
    if (cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(root, "format")) == FORMAT &&
        cJSON_IsObject(table_of(root)))
        return root;
    log_warning("%s is damaged, or from a newer version; move it away to keep high scores again",
                file);
    cJSON_Delete(root);
    return NULL;
}

int32_t high_scores_load(const char *file, const char *title) {
    cJSON *root = read_scores(file);
    int32_t score = score_of(root, title);
    cJSON_Delete(root);
    return score;
}

/* A failure shows when the file is written. */
static void make_folders_of(const char *file) {
    for (const char *slash = file; (slash = strchr(slash + 1, '/'));)
        mkdir(file_path_of("%.*s", (int)(slash - file), file).text, S_IRWXU);
}

void high_scores_save(const char *file, const char *title, int32_t score) {
    cJSON *root = read_scores(file);
    if (root && score > score_of(root, title)) {
        cJSON_DeleteItemFromObjectCaseSensitive(table_of(root), title);
        cJSON_AddNumberToObject(table_of(root), title, score);
        char *text = cJSON_Print(root);
        problem why;
        make_folders_of(file);
        if (!file_write(file, text, strlen(text), &why))
            log_warning("the high score was not saved: %s", why.text);
        cJSON_free(text);
    }
    cJSON_Delete(root);
}

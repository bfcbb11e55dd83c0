#include "client/profile/profile_json.h"

#include <string.h>

#include "common/base/text.h"

/* Each reader takes what it understands, and returns whether that was everything. */

static bool read_count(const cJSON *json, int32_t *count) {
    bool is_sound = cJSON_IsNumber(json) && json->valuedouble == json->valueint &&
                    json->valueint >= 0 && json->valueint <= PROFILE_COUNT_MAX;
    if (is_sound)
        *count = json->valueint;
    return is_sound;
}

static bool read_word(const char *word, const char *const words[], int count, int32_t *index) {
    return word && TEXT_TO_ROW(word, words, count, index, &(problem){""});
}

static bool read_record(const cJSON *json, record *record) {
    if (!cJSON_IsObject(json))
        return false;
    bool whole = true;
    int32_t index;
    for (const cJSON *each = json->child; each; each = each->next)
        whole &= read_word(each->string, metric_names, METRIC_COUNT, &index) &&
                 read_count(each, &record->metrics[index]);
    return whole;
}

static bool read_chassis(const cJSON *json, profile *profile) {
    bool whole = cJSON_IsObject(json);
    int32_t index;
    for (const cJSON *each = json->child; each; each = each->next)
        whole &= read_word(each->string, chassis_names, CHASSIS_COUNT, &index) &&
                 read_record(each, &profile->chassis[index]);
    return whole;
}

static bool read_mode(const cJSON *json, profile *profile) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(json, "name")),
               *title = cJSON_GetStringValue(cJSON_GetObjectItem(json, "title"));
    if (!name || !title)
        return false;
    mode_record mode = {"", "", {{0}}};
    text_clean(mode.name, sizeof mode.name, name);
    text_clean(mode.title, sizeof mode.title, title);
    bool whole = read_record(cJSON_GetObjectItem(json, "record"), &mode.record);
    profile_add_mode(profile, &mode);
    return whole && cJSON_GetArraySize(json) == 3;
}

static bool read_modes(const cJSON *json, profile *profile) {
    bool whole = cJSON_IsArray(json);
    for (const cJSON *each = json->child; each; each = each->next)
        whole &= read_mode(each, profile);
    return whole;
}

static bool read_saves(const cJSON *json, int32_t saves[PROFILE_SAVES_MAX]) {
    bool whole = cJSON_IsArray(json);
    int count = 0;
    for (const cJSON *each = json->child; each && count < PROFILE_SAVES_MAX; each = each->next)
        whole &= read_count(each, &saves[count++]);
    return whole;
}

static bool read_member(const cJSON *json, stored_profile *stored) {
    profile *profile = &stored->profile;
    const char *key = json->string, *text = cJSON_GetStringValue(json);
    if (strcmp(key, "paint") == 0)
        return read_word(text, paint_names, PAINT_COUNT, &profile->livery.paint);
    if (strcmp(key, "head") == 0)
        return read_word(text, head_names, HEAD_COUNT, &profile->livery.head);
    if (strcmp(key, "has_chosen_name") == 0) {
        profile->has_chosen_name = cJSON_IsTrue(json);
        return cJSON_IsBool(json);
    }
    if (strcmp(key, "chassis") == 0)
        return read_chassis(json, profile);
    if (strcmp(key, "modes") == 0)
        return read_modes(json, profile);
    if (strcmp(key, "other_modes") == 0)
        return read_record(json, &profile->other_modes);
    if (strcmp(key, "saves") == 0)
        return read_saves(json, stored->saves);
    return strcmp(key, "format") == 0;
}

static bool read_members(const cJSON *root, stored_profile *stored, problem *why) {
    bool whole = true;
    for (const cJSON *each = cJSON_IsObject(root) ? root->child : NULL; each; each = each->next)
        if (!read_member(each, stored))
            whole = FAIL(why, "'%.40s' is not understood", each->string);
    return whole;
}

static int line_at(const char *text, const char *place) {
    int line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

profile_health profile_from_json(const char *text, stored_profile *stored, problem *why) {
    memset(stored, 0, sizeof *stored);
    const char *end = text;
    cJSON *root = cJSON_ParseWithOpts(text, &end, true);
    double format = cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(root, "format"));
    bool is_newer = format > PROFILE_FORMAT;
    bool whole = !is_newer && (root || FAIL(why, "line %d is not JSON", line_at(text, end))) &&
                 read_members(root, stored, why) &&
                 (format == PROFILE_FORMAT || FAIL(why, "it has no 'format'"));
    cJSON_Delete(root);
    return is_newer ? PROFILE_NEWER : whole ? PROFILE_WHOLE : PROFILE_DAMAGED;
}

static void add_record(cJSON *object, const char *key, const record *record) {
    cJSON *metrics = cJSON_AddObjectToObject(object, key);
    for (int i = 0; i < METRIC_COUNT; i++)
        if (record->metrics[i])
            cJSON_AddNumberToObject(metrics, metric_names[i], record->metrics[i]);
}

cJSON *profile_to_json(const stored_profile *stored) {
    const profile *profile = &stored->profile;
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "format", PROFILE_FORMAT);
    cJSON_AddStringToObject(root, "paint", paint_names[profile->livery.paint]);
    cJSON_AddStringToObject(root, "head", head_names[profile->livery.head]);
    cJSON_AddBoolToObject(root, "has_chosen_name", profile->has_chosen_name);
    cJSON *chassis = cJSON_AddObjectToObject(root, "chassis");
    for (int i = 0; i < CHASSIS_COUNT; i++)
        add_record(chassis, chassis_names[i], &profile->chassis[i]);
    cJSON *modes = cJSON_AddArrayToObject(root, "modes");
    for (int i = 0; i < profile->mode_count; i++) {
        cJSON *mode = cJSON_CreateObject();
        cJSON_AddStringToObject(mode, "name", profile->modes[i].name);
        cJSON_AddStringToObject(mode, "title", profile->modes[i].title);
        add_record(mode, "record", &profile->modes[i].record);
        cJSON_AddItemToArray(modes, mode);
    }
    add_record(root, "other_modes", &profile->other_modes);
    cJSON_AddItemToObject(root, "saves", cJSON_CreateIntArray(stored->saves, PROFILE_SAVES_MAX));
    return root;
}

#include "common/base/user_data.h"

#include <string.h>
#include <sys/stat.h>

file_path user_data_path(const char *name) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0])
        return file_path_of("%s/orbyard/%s", data, name);
    return file_path_of("%s/.local/share/orbyard/%s", home && home[0] ? home : ".", name);
}

cJSON *user_data_read(const char *file, int format, problem *why) {
    if (!file_exists(file)) {
        cJSON *root = cJSON_CreateObject();
        cJSON_AddNumberToObject(root, "format", format);
        return root;
    }
    bytes contents;
    if (!file_read(file, MEGABYTE, &contents, why))
        return NULL;
    cJSON *root = cJSON_ParseWithOpts((const char *)contents.data, NULL, true);
    free(contents.data);
    double found = cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(root, "format"));
    if (found == format)
        return root;
    cJSON_Delete(root);
    problem_set(why, "%.400s %s", file,
                found > format ? "is from a newer version of Orbyard"
                               : "is damaged; repair it, or move it away");
    return NULL;
}

cJSON *user_data_table(cJSON *root, const char *name, const char *file, problem *why) {
    if (!root)
        return NULL;
    cJSON *table = cJSON_GetObjectItemCaseSensitive(root, name);
    if (!table || cJSON_IsObject(table))
        return table ? table : cJSON_AddObjectToObject(root, name);
    problem_set(why, "%.400s is damaged; repair it, or move it away", file);
    return NULL;
}

bool user_data_write(const char *file, const cJSON *root, problem *why) {
    mode_t usual = umask(S_IRWXG | S_IRWXO);
    file_make_folders_for(file);
    char *text = cJSON_Print(root);
    bool written = file_write(file, text, strlen(text), why);
    cJSON_free(text);
    umask(usual);
    return written;
}

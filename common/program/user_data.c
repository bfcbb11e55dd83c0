#include "common/program/user_data.h"

#include <errno.h>
#include <string.h>

#include "common/os/atomic_file.h"
#include "common/os/folder.h"

enum { FILE_SIZE_MAX = 16 * MEGABYTE, LOCK_PATIENCE_SECONDS = 2 };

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
    if (!file_read(file, FILE_SIZE_MAX, &contents, why))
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
    file_make_folders_for(file);
    char *text = cJSON_Print(root);
    bool written = atomic_file_write(file, ATOMIC_FILE_PRIVATE, text, strlen(text), why);
    cJSON_free(text);
    return written;
}

/* The lock is on the folder, because each write replaces the file, and a lock on it with it. */
int user_data_lock(const char *file, problem *why) {
    file_make_folders_for(file);
    int lock = folder_lock(file_folder(file_follow_links(file).text).text, LOCK_PATIENCE_SECONDS);
    if (lock < 0)
        problem_set(why, "cannot write %s: %s", file,
                    errno == EWOULDBLOCK ? "another program keeps its folder locked"
                                         : strerror(errno));
    return lock;
}

void user_data_unlock(int lock) {
    folder_unlock(lock);
}

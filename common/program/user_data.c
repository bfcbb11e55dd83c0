#include "common/program/user_data.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "common/os/draft.h"
#include "common/os/process.h"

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
    bool written = draft_write(file, DRAFT_PRIVATE, text, strlen(text), why);
    cJSON_free(text);
    return written;
}

/* The lock is on the folder, because each write makes the file another one. */
int user_data_lock(const char *file, problem *why) {
    file_make_folders_for(file);
    int lock = open(file_folder(file_follow_links(file).text).text, O_RDONLY | O_CLOEXEC);
    if (lock < 0) {
        problem_set(why, "cannot write %s: %s", file, strerror(errno));
        return -1;
    }
    double deadline = process_now() + LOCK_PATIENCE_SECONDS;
    while (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (process_now() > deadline) {
            problem_set(why, "cannot write %s: another program keeps its folder locked", file);
            close(lock);
            return -1;
        }
        process_sleep_until(process_now() + 0.0002);
    }
    return lock;
}

void user_data_unlock(int lock) {
    if (lock < 0)
        return;
    flock(lock, LOCK_UN); /* A child that is being started may still share the descriptor. */
    close(lock);
}

#include "server/daemon/server_key.h"

#include "common/program/log.h"
#include "common/program/user_data.h"

enum { FORMAT = 1 };

static bool read_or_make(const char *file, key_pair *identity, problem *why) {
    bool existed = file_exists(file);
    cJSON *root = user_data_read(file, FORMAT, why);
    if (!root)
        return false;
    if (!existed) {
        key_pair made = key_pair_create();
        cJSON_AddStringToObject(root, "secret_key", key_to_text(&made.secret_key).text);
        if (!user_data_write(file, root, why))
            log_warning(
                "the key will change at the next start, which players will be warned of: %s",
                why->text);
    }
    net_key secret;
    bool found = key_from_text(
        cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(root, "secret_key")), &secret);
    cJSON_Delete(root);
    if (found)
        *identity = key_pair_from_secret(&secret);
    return found ||
           FAIL(why, "%.400s holds no key; restore it, or move it away to make a new one", file);
}

/* The lock makes two servers that start together agree on one key. */
bool server_key_load(const char *file, key_pair *identity, problem *why) {
    int lock = file_exists(file) ? -1 : user_data_lock(file, why);
    bool loaded = read_or_make(file, identity, why);
    user_data_unlock(lock);
    return loaded;
}

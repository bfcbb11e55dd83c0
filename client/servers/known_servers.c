#include "client/servers/known_servers.h"

#include <string.h>

#include "common/program/log.h"
#include "common/program/user_data.h"

enum { FORMAT = 1 };

static void remember(const char *file, cJSON *root, cJSON *servers, const char *label,
                     const net_key *offered) {
    cJSON_DeleteItemFromObjectCaseSensitive(servers, label);
    cJSON_AddStringToObject(servers, label, key_to_text(offered).text);
    problem why;
    if (!user_data_write(file, root, &why))
        log_warning("the server's key will not be remembered: %s", why.text);
}

static key_check compare(const cJSON *entry, const net_key *offered, problem *why) {
    net_key known;
    if (key_from_text(cJSON_GetStringValue(entry), &known) &&
        memcmp(&known, offered, sizeof known) == 0)
        return SERVER_KNOWN;
    problem_set(why,
                "its key has changed since you last joined, so someone may be posing as it. "
                "Nothing was sent. If its host confirms the new key, which begins %.16s, accept it "
                "with --accept-new-key",
                key_to_text(offered).text);
    return SERVER_CHANGED;
}

key_check known_servers_check(const char *file, const char *label, const net_key *offered,
                              bool replace, problem *why) {
    int lock = user_data_lock(file, why);
    cJSON *root = user_data_read(file, FORMAT, why);
    cJSON *servers = user_data_table(root, "servers", file, why);
    key_check result = SERVER_UNCHECKED;
    if (servers) {
        const cJSON *entry = cJSON_GetObjectItemCaseSensitive(servers, label);
        result = entry ? compare(entry, offered, why) : SERVER_KNOWN;
        if (!entry || (result == SERVER_CHANGED && replace)) {
            remember(file, root, servers, label, offered);
            result = SERVER_KNOWN;
        }
    }
    cJSON_Delete(root);
    user_data_unlock(lock);
    return result;
}

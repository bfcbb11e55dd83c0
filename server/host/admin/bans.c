#include "server/host/admin/bans.h"

#include <strings.h>

#include "common/base/user_data.h"
#include "common/net/udp.h"

enum { FORMAT = 1 };

bool bans_refresh(ban_list *bans, problem *why) {
    if (!*bans->file.text && bans->root)
        return true;
    cJSON *root = user_data_read(bans->file.text, FORMAT, why),
          *names = user_data_table(root, "bans", bans->file.text, why);
    cJSON_Delete(names ? bans->root : root);
    if (names)
        *bans = (ban_list){bans->file, root, names};
    return names != NULL;
}

static bool save(ban_list *bans, problem *why) {
    if (!*bans->file.text || user_data_write(bans->file.text, bans->root, why))
        return true;
    bans_refresh(bans, &(problem){""});
    return false;
}

bool bans_add(ban_list *bans, uint32_t address, const char *name, problem *why) {
    if (!bans_refresh(bans, why))
        return false;
    if (cJSON_GetArraySize(bans->names) >= BANS_MAX)
        return FAIL(why, "there may be at most %d bans; use a firewall for more", BANS_MAX);
    if (!bans_have(bans, address))
        cJSON_AddStringToObject(bans->names, udp_describe_host(address).text, name);
    return save(bans, why);
}

bool bans_remove(ban_list *bans, const char *typed, problem *why) {
    if (!bans_refresh(bans, why))
        return false;
    cJSON *ban = cJSON_GetObjectItemCaseSensitive(bans->names, typed);
    for (cJSON *each = bans->names->child; each && !ban; each = each->next)
        if (cJSON_IsString(each) && strcasecmp(each->valuestring, typed) == 0)
            ban = each;
    if (!ban)
        return FAIL(why, "'%.40s' is not banned; 'bans' lists those who are", typed);
    cJSON_Delete(cJSON_DetachItemViaPointer(bans->names, ban));
    return save(bans, why);
}

bool bans_have(const ban_list *bans, uint32_t address) {
    return cJSON_GetObjectItemCaseSensitive(bans->names, udp_describe_host(address).text) != NULL;
}

void bans_free(ban_list *bans) {
    cJSON_Delete(bans->root);
}

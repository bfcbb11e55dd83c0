/* Addresses that may not join, kept as {"format": 1, "bans": {"ADDRESS": "NAME"}}. Each change is
 * saved at once, on top of any that another server has made to the same file. */
#ifndef SERVER_HOST_ADMIN_BANS_H
#define SERVER_HOST_ADMIN_BANS_H

#include <cJSON.h>

#include "common/base/file.h"

enum { BANS_MAX = 10000 };

/* All zero is an empty list that is never saved. */
typedef struct ban_list {
    file_path file;
    cJSON *root, *names; /* The second is in the first, and is by address. */
} ban_list;

/* Reads `file`. A failure of any of these three changes nothing. */
bool bans_refresh(ban_list *bans, problem *why);
bool bans_add(ban_list *bans, uint32_t address, const char *name, problem *why);
/* `typed` is an address, or the name that one was banned under. */
bool bans_remove(ban_list *bans, const char *typed, problem *why);

bool bans_have(const ban_list *bans, uint32_t address);
void bans_free(ban_list *bans);

#endif

/* Addresses that may not join, in a file that several servers can share:
 * {"format": 1, "bans": {"ADDRESS": "NAME", "ADDRESS": {"name", "reason", "until"}}}.
 * A key of the form "ADDRESS NAME" bans only that name at that address, which is a proxy's.
 * Times are seconds since 1970, and in the file they are UTC, as in "2030-01-31T18:05:09Z". */
#ifndef SERVER_CORE_ADMISSION_BANS_H
#define SERVER_CORE_ADMISSION_BANS_H

#include "common/net/message.h"
#include "common/os/file.h"

enum { BANS_MAX = 10000 };
#define BAN_FOREVER INT64_MAX

typedef struct ban {
    uint32_t address;
    int64_t until;
    char name[NAME_SIZE], reason[CHAT_SIZE];
    bool only_name; /* Others at the address are not banned. */
} ban;

/* All zero is an empty list that is never saved. */
typedef struct ban_list {
    file_path file;
    uint64_t stamp; /* This is the file's, as it was last read. */
    LIST(ban) all;  /* Some may have run out. */
    /* These changes hold, but the file does not have them yet. A ban that has run out lifts one. */
    LIST(ban) unsaved;
    struct ban_saver *saver; /* It is NULL unless some of those are being saved. */
} ban_list;

/* Reads the file again if it has changed. After a failure the bans stay as they were. */
bool bans_refresh(ban_list *bans, problem *why);
/* Adds, replaces or lifts a ban. It holds at once, whether or not it can be saved. */
void bans_put(ban_list *bans, const ban *change);
/* Makes the unsaved changes to the file, on top of those that other servers have made. */
bool bans_save(ban_list *bans, int64_t now, problem *why);

/* The same on a thread of its own, since it waits for the file's lock and for the disk. Only one
 * save may be under way. */
void bans_begin_saving(ban_list *bans, int64_t now);
/* Whether that save was over within this many seconds, which may be 0. */
bool bans_await_saving(const ban_list *bans, double seconds);
/* Waits until that save is over. After a failure the changes are still unsaved. */
bool bans_finish_saving(ban_list *bans, problem *why);

/* NULL unless the address, or that name at it, is banned now. */
const ban *bans_find(const ban_list *bans, uint32_t address, const char *name, int64_t now);
int bans_count(const ban_list *bans, int64_t now);
void bans_free(ban_list *bans);

/* Its term and its reason, as in "for 2 hours: cheating". It is empty if it has neither. */
typedef struct ban_terms {
    char text[CHAT_SIZE];
} ban_terms;
ban_terms bans_describe(const ban *ban, int64_t now);

#endif

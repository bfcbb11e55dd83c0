/* Listing a folder, and locking one against other programs. */
#ifndef COMMON_OS_FOLDER_H
#define COMMON_OS_FOLDER_H

#include "common/base/memory.h"

typedef struct folder_entry {
    char name[256];
} folder_entry;
typedef LIST(folder_entry) folder_listing;

/* The names in `folder` that match a shell pattern such as "*.csv", in the order of strcmp. As in a
 * shell, "*" does not match a leading dot; a NULL pattern matches every name but "." and "..". A
 * folder that cannot be read counts as empty. The caller frees `items`. */
folder_listing folder_list(const char *folder, const char *pattern);

/* Waits at most `seconds` for other holders. Returns the lock, or -1 with the cause in `errno`,
 * which is EWOULDBLOCK if the wait was too long. Where the file system has no locks, it succeeds.
 */
int folder_lock(const char *folder, double seconds);
/* Does nothing with -1. */
void folder_unlock(int lock);

#endif

#include "common/os/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "common/os/process.h"

static bool matches(const char *name, const char *pattern) {
    if (pattern)
        return fnmatch(pattern, name, FNM_PERIOD) == 0;
    return strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

static int compare_names(const void *first, const void *second) {
    return strcmp(((const folder_entry *)first)->name, ((const folder_entry *)second)->name);
}

folder_listing folder_list(const char *folder, const char *pattern) {
    folder_listing listing = {0};
    DIR *stream = opendir(folder);
    if (!stream)
        return listing;
    for (const struct dirent *found; (found = readdir(stream));) {
        folder_entry entry = {""};
        size_t length = strlen(found->d_name);
        if (length < sizeof entry.name && matches(found->d_name, pattern)) {
            memcpy(entry.name, found->d_name, length);
            LIST_PUSH(listing, entry);
        }
    }
    closedir(stream);
    if (listing.count > 0)
        qsort(listing.items, (size_t)listing.count, sizeof *listing.items, compare_names);
    return listing;
}

int folder_lock(const char *folder, double seconds) {
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    double deadline = process_now() + seconds;
    while (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (process_now() > deadline) {
            close(lock);
            errno = EWOULDBLOCK;
            return -1;
        }
        process_sleep_until(process_now() + 0.0002);
    }
    return lock;
}

void folder_unlock(int lock) {
    if (lock < 0)
        return;
    flock(lock, LOCK_UN); /* A child that is being started may still share the descriptor. */
    close(lock);
}

/* The player's profile and its file, which other windows may be using too.
 *
 * A window never writes its own copy. It takes the lock, reads the file, and adds what it has
 * earned since it last did. A browser's tabs have no lock: each has a copy of the file, and they
 * swap them, so two saves at one moment can replace each other. So a save leaves a mark in the
 * file, and is made again if that has gone a little later. */
#ifndef CLIENT_PROFILE_PROFILE_STORE_H
#define CLIENT_PROFILE_PROFILE_STORE_H

#include "client/profile/profile.h"
#include "common/base/problem.h"
#include "common/os/file_path.h"

enum { PROFILE_CHECK_SECONDS = 3, PROFILE_SAVE_SECONDS = 60 };

/* All zero is an empty profile that is not kept. */
typedef struct profile_store {
    profile profile; /* It is the file's, and all that has been added since. */
    problem warning; /* It says why the file was not read whole, or is not being written. */

    file_path path;
    profile unsaved, unchecked;
    bool has_unsaved, is_urgent, has_failed;
    int32_t unchecked_mark; /* It is 0 once the last save is known to have lasted. */
    double saved_at;
} profile_store;

/* A missing file is an empty profile. Nothing is written until something is added. */
void profile_store_open(profile_store *store, const char *path, double now);
/* Takes in what other windows have saved. */
void profile_store_refresh(profile_store *store);
/* A choice, a finished round and an unlock are saved soon, and the rest within a minute. */
void profile_store_add(profile_store *store, const profile *more);
/* Call it each frame. */
void profile_store_update(profile_store *store, double now);
/* Saves whatever is unsaved. */
void profile_store_flush(profile_store *store, double now);

#endif

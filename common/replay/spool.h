/* Compresses and writes chunks on a thread of its own, so that the caller never waits for a disk.
 * The first failure is logged, and all that follows it is dropped. */
#ifndef COMMON_REPLAY_SPOOL_H
#define COMMON_REPLAY_SPOOL_H

#include "common/map/tilemap.h"
#include "common/replay/chunk.h"

typedef struct spool spool;

typedef struct spool_def {
    const char *path;
    /* The folders are made, and a name that is taken gains a number. Otherwise an older replay is
     * moved aside. Either happens when the first chunk is written. */
    bool fresh;
    /* It writes on the caller's thread and logs nothing, which suits a caller that does not keep to
     * a clock. */
    bool blocking;
    size_t backlog_max; /* How many bytes may wait for the disk. 0 means 64 MB. */
} spool_def;

/* Keeps a map as it is for as long as it is held, so that it need not be copied at once. Any thread
 * may release it. */
typedef struct map_lender {
    void *owner; /* NULL if the map cannot be borrowed. */
    void (*hold)(void *owner), (*release)(void *owner);
} map_lender;

spool *spool_open(const spool_def *def, problem *why);
/* Takes over `contents`. */
void spool_add(spool *self, chunk header, bytes contents);
/* Adds a map's grid. It is made on the spool's thread if the map can be borrowed. */
void spool_add_grid(spool *self, chunk header, const tilemap *map, map_lender lender);
/* Why the recording has stopped, or NULL while all is well. */
const char *spool_failure(const spool *self);

/* Says that nothing more will be added. */
void spool_finish(spool *self);
/* After spool_finish, whether spool_close would return at once. */
bool spool_is_idle(const spool *self);
/* Finishes, and waits a few seconds at most for what is left. False if anything was lost. */
bool spool_close(spool *self, problem *why);

#endif

/* One round on one map: the world, and what its viewers share. */
#ifndef SERVER_CORE_ROUNDS_MATCH_H
#define SERVER_CORE_ROUNDS_MATCH_H

#include "server/core/rounds/hosted_map.h"
#include "server/game/world_change.h"
#include "server/sync/snapshot_write.h"

typedef struct match {
    world *world;
    world_def def; /* The world was made from this. */
    int32_t began; /* Its first tick. No other match has that tick, so it names the match. */

    /* A chapter is a stretch of the match with one set of rules, which clients are told
     * when they are welcomed. After a change to them, the next step starts a new chapter. */
    int32_t first_tick;
    bool ends_chapter;
    rules chapter_rules;
    int32_t next_chapter_at; /* A mode that keeps changing the rules gets one a second. */
    bool has_told_fault;
    hosted_map *map;

    world_index index;
    int32_t index_tick;
    state_history history;
    cell_log *cells; /* A frozen match borrows it, since viewers know cells by their slots in it. */
    LIST(snapshot_plan *) plans; /* There is one for each thread. */
} match;

/* `def` lacks only its terrain. The match holds `map`. */
match *match_create(hosted_map *map, world_def def);
/* The copy goes on from the same tick, and has been shown to nobody. */
match *match_copy(const match *original);
void match_destroy(match *match);

entity *match_change_world(match *match, const world_change *change);
void match_step(match *match);

/* As of the last step. It is made only on the ticks that someone asks for it. */
const world_index *match_index(match *match);

/* Call it before the snapshots of a tick, which so many threads may then write at once. */
void match_prepare_snapshots(match *match, int threads);
/* Leaves the viewer's next snapshot in the writer's buffer, and returns its size. */
size_t match_write_snapshot(const match *match, int thread, viewer *viewer, input_ack ack,
                            size_t datagram_max, snapshot_writer *writer);

/* For snapshots in a pause: the same world as it is now, with the changes since its last step but
 * none of its events, and with caches of its own. */
match *match_create_frozen(const match *live);
void match_destroy_frozen(match *frozen);

/* Clients take no snapshot of a chapter's first tick. */
static inline bool match_has_begun(const match *match) {
    return match->world->tick != match->first_tick;
}

#endif

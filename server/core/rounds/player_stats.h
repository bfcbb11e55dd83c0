/* What each player has done in a round, and the awards for it. It goes by the world's events alone,
 * so it serves any mode. */
#ifndef SERVER_CORE_ROUNDS_PLAYER_STATS_H
#define SERVER_CORE_ROUNDS_PLAYER_STATS_H

#include "common/game/report.h"
#include "server/game/world.h"

typedef struct stat_line {
    entity_id id;
    int32_t counts[STAT_COUNT];
    int32_t streak; /* Its kills in this life. */
    entity_id killer;
    int32_t award; /* A stat_kind. */
} stat_line;

/* All zero is that of a new round. */
typedef struct player_stats {
    stat_line *by_slot;
    LIST(stat_line) leavers;
    int64_t events_taken;
    bool has_kill;
} player_stats;

void player_stats_clear(player_stats *stats);
/* Call after each step of play. */
void player_stats_take_events(player_stats *stats, const world *world);
/* One who leaves, and comes back as another character, takes up its stats again. */
void player_stats_note_leave(player_stats *stats, const world *world, entity_id id);
void player_stats_note_return(player_stats *stats, const world *world, entity_id before,
                              const entity *player);

/* Call once, when the round is decided. Nobody gets two, and people come before bots. */
void player_stats_give_awards(player_stats *stats, const world *world);
/* Its `wins` are left at 0. */
report_row player_stats_describe(player_stats *stats, const world *world, const entity *player);

#endif

/* What each player has done in a round, and the awards for it. It goes by the world's events alone,
 * so it serves any mode. */
#ifndef SERVER_CORE_ROUNDS_DEEDS_H
#define SERVER_CORE_ROUNDS_DEEDS_H

#include "common/game/report.h"
#include "server/game/world.h"

typedef struct player_deeds {
    entity_id id;
    int32_t counts[DEED_COUNT];
    int32_t streak; /* Its kills in this life. */
    entity_id killer;
    int32_t award; /* A deed. */
} player_deeds;

/* All zero is that of a new round. */
typedef struct deeds {
    player_deeds *by_slot;
    LIST(player_deeds) leavers;
    int64_t events_taken;
    bool has_kill;
} deeds;

void deeds_clear(deeds *deeds);
/* Call after each step of play. */
void deeds_take_events(deeds *deeds, const world *world);
/* One who leaves, and comes back as another character, takes up its deeds again. */
void deeds_note_leave(deeds *deeds, const world *world, entity_id id);
void deeds_note_return(deeds *deeds, const world *world, entity_id before, const entity *player);

/* Call once, when the round is decided. Nobody gets two, and people come before bots. */
void deeds_give_awards(deeds *deeds, const world *world);
/* Its `wins` are left at 0. */
report_row deeds_describe(deeds *deeds, const world *world, const entity *player);

#endif

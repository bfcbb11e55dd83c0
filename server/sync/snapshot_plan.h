/* What one viewer should be told now, most important first. One plan serves each viewer in turn.
 */
#ifndef SERVER_SYNC_SNAPSHOT_PLAN_H
#define SERVER_SYNC_SNAPSHOT_PLAN_H

#include "server/sync/viewer.h"

typedef enum plan_item_type {
    PLAN_ITEM_CHANGE,
    PLAN_ITEM_ENTITY,
    PLAN_ITEM_VOLLEY,
    PLAN_ITEM_NAME,
    PLAN_ITEM_EVENT,
    PLAN_ITEM_HEADLINE
} plan_item_type;

typedef struct plan_item {
    uint8_t type, rank; /* Rank 0 goes first. */
    int16_t place;      /* Of a change, in `kept`. */
    int32_t index;      /* A slot, or a place among the index's events or headlines. */
} plan_item;

typedef struct snapshot_plan {
    fate fates[SNAPSHOT_ENTITIES_MAX];       /* Of the baseline's entities, */
    sent_entity kept[SNAPSHOT_ENTITIES_MAX]; /* and those that have not gone. */
    int kept_count;
    LIST(plan_item) ordered, found;
    /* By slot: the number of the last plan that dealt with it, which saves clearing them. */
    uint64_t number, *entity_marks, *name_marks, *volley_marks;
} snapshot_plan;

snapshot_plan snapshot_plan_create(const world *world);
void snapshot_plan_free(snapshot_plan *plan);

void snapshot_plan_draw_up(snapshot_plan *plan, const world_index *index,
                           const state_history *history, const viewer *viewer,
                           const sent_snapshot *baseline);

#endif

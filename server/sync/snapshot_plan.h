/* What one viewer should be told now, most important first. All viewers reuse one plan. */
#ifndef SERVER_SYNC_SNAPSHOT_PLAN_H
#define SERVER_SYNC_SNAPSHOT_PLAN_H

#include "server/sync/state_history.h"
#include "server/sync/viewer.h"

typedef enum plan_item_type {
    PLAN_ITEM_CHANGE,
    PLAN_ITEM_ENTITY,
    PLAN_ITEM_VOLLEY,
    PLAN_ITEM_NAME,
    PLAN_ITEM_CELL,
    PLAN_ITEM_EVENT,
    PLAN_ITEM_GLOBAL_EVENT
} plan_item_type;

typedef struct plan_item {
    uint8_t type, tier; /* Tier 0 goes first. */
    int16_t place;      /* For a change, the entity's index in `kept`. */
    int32_t index;      /* A slot, or an index into the world index's events or global events. */
} plan_item;

typedef struct snapshot_plan {
    delta_kind fates[SNAPSHOT_ENTITIES_MAX]; /* What became of each entity of the baseline. */
    sent_entity kept[SNAPSHOT_ENTITIES_MAX]; /* The baseline's entities that have not gone. */
    int kept_count;
    LIST(plan_item) ordered, found;
    /* A slot's mark is the number of the last plan that dealt with it, so none need be cleared. */
    uint64_t number, *entity_marks, *name_marks, *volley_marks;
} snapshot_plan;

snapshot_plan snapshot_plan_create(const world *world);
void snapshot_plan_free(snapshot_plan *plan);

/* It moves on the viewer's round of the cells, and changes nothing else in it. */
void snapshot_plan_build(snapshot_plan *plan, const world_index *index,
                         const state_history *history, const cell_log *cells, viewer *viewer,
                         const own_state *own, const sent_snapshot *baseline);

#endif

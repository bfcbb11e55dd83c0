/* What one viewer should be told now, most important first. Making a plan changes nothing that
 * viewers share, so each thread can make its own, which it reuses from one viewer to the next. */
#ifndef SERVER_SYNC_SNAPSHOT_PLAN_H
#define SERVER_SYNC_SNAPSHOT_PLAN_H

#include "server/sync/change_cache.h"
#include "server/sync/viewer.h"

/* What all the viewers of a world share. It must be up to date. */
typedef struct viewer_sources {
    const world_index *index;
    const state_history *history;
    const cell_log *cells;
} viewer_sources;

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
    int16_t place;      /* For a change, the entity's index in the baseline. */
    int32_t index;      /* A slot, or an event's number counted from the index's `first_event`. */
} plan_item;

typedef struct volley_mark {
    int32_t id;
    uint32_t number; /* It is the plan's if the client has the volley, and one more if planned. */
} volley_mark;

typedef struct snapshot_plan {
    /* It has the entities and volleys that are kept from the baseline. What is sent is added. */
    sent_snapshot draft;
    LIST(plan_item) ordered, found;
    /* For each entity of the baseline: what became of it, and its index in the draft. */
    delta_kind fates[SNAPSHOT_ENTITIES_MAX];
    int16_t draft_places[SNAPSHOT_ENTITIES_MAX];
    /* A slot's mark is the number of the last plan that dealt with it, so none need be cleared. */
    uint32_t number, *entity_marks, *name_marks;
    volley_mark *volley_marks;
    change_cache changes;
} snapshot_plan;

/* It serves this world alone. */
snapshot_plan *snapshot_plan_create(const world *world);
void snapshot_plan_destroy(snapshot_plan *plan);

/* The draft must have its `own`. It moves on the viewer's round of the cells, and changes nothing
 * else in it. */
void snapshot_plan_build(snapshot_plan *plan, const viewer_sources *from, viewer *viewer,
                         const sent_snapshot *baseline);

#endif

/* What one viewer should be told now, most important first. One agenda serves each viewer in turn.
 */
#ifndef SERVER_SYNC_AGENDA_H
#define SERVER_SYNC_AGENDA_H

#include "server/sync/viewer.h"

typedef enum topic_type {
    TOPIC_CHANGE,
    TOPIC_ENTITY,
    TOPIC_VOLLEY,
    TOPIC_NAME,
    TOPIC_EVENT,
    TOPIC_HEADLINE
} topic_type;

typedef struct topic {
    uint8_t type, rank; /* Rank 0 goes first. */
    int16_t place;      /* Of a change, in `kept`. */
    int32_t index;      /* A slot, or a place among the panorama's events or headlines. */
} topic;

typedef struct agenda {
    fate fates[SNAPSHOT_ENTITIES_MAX];   /* Of the baseline's entities, */
    mention kept[SNAPSHOT_ENTITIES_MAX]; /* and those that have not gone. */
    int kept_count;
    LIST(topic) ordered, found;
    /* By slot: the number of the last agenda that dealt with it, which saves clearing them. */
    uint64_t number, *entity_marks, *name_marks, *volley_marks;
} agenda;

agenda agenda_create(const world *game);
void agenda_free(agenda *plan);

void agenda_draw_up(agenda *plan, const panorama *all, const archive *past, const viewer *eyes,
                    const dispatch *baseline);

#endif

/* One round on one map: the world, its index for viewers, and the bots that the server plays. */
#ifndef SERVER_HOST_MATCH_H
#define SERVER_HOST_MATCH_H

#include "common/ai/brain.h"
#include "server/host/venue.h"
#include "server/sync/agenda.h"

typedef struct house_bot {
    entity_id character;
    brain mind;
} house_bot;

typedef struct match {
    const venue *place;
    int32_t first_tick;
    bool lockstep;
    world *game;
    panorama scenery;
    int32_t scenery_tick;
    archive past;
    agenda plan;
    LIST(house_bot) bots;
    view bot_view;
} match;

/* `def` is for a world on `place`. */
match *match_create(const venue *place, const world_def *def);
void match_destroy(match *play);

void match_add_bot(match *play, skill_level level);

/* Steps the world, and lets the bots think. */
void match_step(match *play);
/* As of the last step. It is made only on the ticks that someone asks for it. */
const panorama *match_scenery(match *play);

/* Leaves the viewer's next snapshot in the writer's buffer, and returns its size. */
size_t match_report(match *play, viewer *eyes, input_receipt receipt, size_t size_limit,
                    snapshot_writer *writer);

void match_log_scores(const match *play);

#endif

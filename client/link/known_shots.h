/* The straight projectiles that a client knows of, each once: whether it predicted the shot, was
 * told of it, or was told again. */
#ifndef CLIENT_LINK_KNOWN_SHOTS_H
#define CLIENT_LINK_KNOWN_SHOTS_H

#include "common/net/snapshot_codec.h"

typedef struct known_shot {
    volley volley; /* Its id is 0 until the server confirms a predicted shot. */
    int32_t index;
    flight plan;
    int32_t ends;   /* The tick at which it hits something, or runs out. */
    bool stopped;   /* By a target. */
    int64_t serial; /* Names it from first to last. */
    double seen_at; /* The tick of the present when it was learnt of, if it had only just been
                       fired. */
} known_shot;

typedef struct known_shots {
    known_shot *items; /* In the order of their volleys' ids, so the predicted come first. */
    int count, capacity;
    int64_t serials;
    int32_t swept_at; /* The tick when those that are long over last went. */
} known_shots;

void known_shots_predict(known_shots *all, const volley *volley, const tilemap *map);

/* Takes in a volley from the snapshot of `tick`. True if it is news that it was just fired. */
bool known_shots_learn(known_shots *all, const volley *volley, const tilemap *map, int32_t tick,
                       double present);

/* Ends the shot that an event names. */
void known_shots_stop(known_shots *all, const event *event);

/* Drops what is long over, and what was predicted but never fired. */
void known_shots_forget(known_shots *all, const snapshot_news *latest);

#endif

/* The straight shots that a client knows of. Each is listed once, whether the client predicted it,
 * was told of it, or was told again. */
#ifndef CLIENT_LINK_KNOWN_SHOTS_H
#define CLIENT_LINK_KNOWN_SHOTS_H

#include "common/net/snapshot_codec.h"

typedef struct known_shot {
    volley volley; /* Its id is 0 until the server confirms a predicted shot. */
    int32_t index; /* Which of the volley's shots this is. */
    flight plan;
    int32_t ends;    /* The tick at which it hits something, or reaches its range. */
    int32_t sent_at; /* The tick of the last snapshot that held its volley. */
    bool stopped;    /* It hit a target, and not a wall. */
    int64_t serial;  /* Unlike the volley's id, this stays the same when the shot is confirmed. */
    double seen_at;  /* The predicted tick at which a newly fired shot was received; otherwise 0. */
} known_shot;

typedef struct known_shots {
    known_shot *items; /* They are sorted by their volleys' ids, so predicted shots come first. */
    int count, capacity;
    int64_t last_serial;
    int32_t expired_at; /* The tick at which finished shots were last removed. */
} known_shots;

void known_shots_predict(known_shots *shots, const volley *volley, const tilemap *map);
/* Takes in a volley from the snapshot of `tick`. Returns true if it is new to the client and has
 * only just been fired. */
bool known_shots_receive(known_shots *shots, const volley *volley, const tilemap *map, int32_t tick,
                         double present);
/* Ends the shot that an event names. */
void known_shots_stop(known_shots *shots, const event *event);
/* Call it when cells have changed by this tick. A shot that was due to have ended stays ended,
 * since it may be what broke them, and one that is past a cell may have passed before it changed.
 */
void known_shots_replan(known_shots *shots, const tilemap *map, int32_t tick);
/* Ends the shots that hit something while they were out of view, of which nobody is told. They give
 * themselves away when they are due back in view, since the server sends again each volley that was
 * out of view in the baseline. */
void known_shots_stop_missing(known_shots *shots, const parsed_snapshot *latest,
                              const snapshot *baseline, const rules *rules);
/* Removes shots that ended long ago, and predicted shots that the server never fired. */
void known_shots_expire(known_shots *shots, const parsed_snapshot *latest);

#endif

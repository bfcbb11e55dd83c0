/* Client-side prediction: the player's character, run ahead on inputs that the server has yet to
 * apply.
 *
 * `ticks` is a ring, indexed by tick, that holds everything from `confirmed` to `newest`. No slot
 * in that range is overwritten, because the client_world stops predicting less than PREDICTOR_TICKS
 * after its newest snapshot. */
#ifndef CLIENT_LINK_PREDICTOR_H
#define CLIENT_LINK_PREDICTOR_H

#include "common/net/input_packet.h"
#include "common/net/snapshot.h"

enum { PREDICTOR_TICKS = 128 };

typedef struct predicted_tick {
    input controls;
    double clock_offset; /* The prediction clock's offset when the input was made. */
    /* These are the character's state after the tick. */
    pose pose;
    body body;
    bool teleported; /* It went through a teleporter in this tick. */
} predicted_tick;

/* Set `context`, and leave the rest zero. */
typedef struct predictor {
    own_rules rules; /* As of the last snapshot. */
    body_context context;
    int32_t confirmed;                  /* The tick of the last snapshot. */
    int32_t newest;                     /* The tick of the last input. */
    int32_t first;                      /* Inputs up to this tick were never made. */
    int32_t phase, spawn_count, status; /* These are from the last snapshot. */
    bool cells_changed; /* The ticks after `confirmed` were run on cells that have since changed. */
    route route;
    predicted_tick ticks[PREDICTOR_TICKS];
} predictor;

typedef struct correction {
    vec2 shift;        /* How far the newest predicted position moved. */
    bool teleport;     /* The new position has nothing to do with the old one. */
    bool mispredicted; /* It moved over 1/8 cell, although the client could foresee everything. */
} correction;

/* Call it before the first snapshot. `held` stands in for the inputs that it is too late to make.
 */
void predictor_set_initial_input(predictor *self, const input *held);
/* Predicts tick `newest` + 1, which must be less than PREDICTOR_TICKS after `confirmed`. */
body_report predictor_step(predictor *self, const input *controls, double clock_offset);
/* Call it for each cell that a snapshot changes, before predictor_reconcile. */
void predictor_note_cell(predictor *self, cell at, bool matters_to_routes);
/* Takes the server's state for the snapshot's tick, and applies the later inputs to it again. */
correction predictor_reconcile(predictor *self, const snapshot *snapshot);

/* Returns NULL if no input was made for that tick, or if its slot has been reused. */
const predicted_tick *predictor_find(const predictor *self, int32_t tick);
/* `tick` must be from `confirmed` to `newest`. */
static inline const predicted_tick *predictor_at(const predictor *self, int32_t tick) {
    return &self->ticks[tick % PREDICTOR_TICKS];
}
static inline const predicted_tick *predictor_newest(const predictor *self) {
    return predictor_at(self, self->newest);
}
/* Adds the inputs after tick `received`, or the newest of them if there are too many. */
void predictor_fill_packet(const predictor *self, int32_t received, input_packet *packet);

#endif

/* One's own character, run ahead of the server on inputs that the server has yet to apply. */
#ifndef CLIENT_LINK_PREDICTOR_H
#define CLIENT_LINK_PREDICTOR_H

#include "common/net/input_packet.h"
#include "common/net/snapshot.h"

enum { PREDICTOR_TICKS = 128 };

typedef struct predicted_tick {
    input controls;
    double clock_offset; /* When the input was made. */
    pose pose;           /* After the tick, as is `body`. */
    body body;
} predicted_tick;

/* Set `context`, and leave the rest zero. */
typedef struct predictor {
    body_context context;
    int32_t confirmed, newest;    /* Ticks: of the last snapshot, and of the last input. */
    int32_t first;                /* Inputs up to this tick were never made. */
    int32_t phase, lives, status; /* As confirmed. */
    route route;
    predicted_tick ticks[PREDICTOR_TICKS];
} predictor;

typedef struct correction {
    vec2 shift;    /* Of the newest predicted position. */
    bool teleport; /* The new position has nothing to do with the old one. */
    bool mistaken; /* It is over 1/8 cell, and nothing happened that a client cannot foresee. */
} correction;

/* Before the first snapshot: what stands in for the inputs that it is too late to make. */
void predictor_assume(predictor *self, const input *held);

/* Predicts tick `newest` + 1, which must be less than PREDICTOR_TICKS after `confirmed`. */
body_report predictor_step(predictor *self, const input *controls, double clock_offset);

/* Takes the server's word for one tick, and applies the later inputs to it again. */
correction predictor_confirm(predictor *self, const snapshot *frame);

/* NULL if no input was made for that tick, or it is forgotten. */
const predicted_tick *predictor_find(const predictor *self, int32_t tick);

/* For a tick from `confirmed` to `newest`. */
static inline const predicted_tick *predictor_at(const predictor *self, int32_t tick) {
    return &self->ticks[tick % PREDICTOR_TICKS];
}
static inline const predicted_tick *predictor_newest(const predictor *self) {
    return predictor_at(self, self->newest);
}

/* Adds the inputs after `received`, or the newest of them if there are too many. */
void predictor_fill_packet(const predictor *self, int32_t received, input_packet *packet);

#endif

/* The fingers on a touch screen. Each that goes down is later either lifted or cancelled, once. */
#ifndef CLIENT_UI_INPUT_FINGERS_H
#define CLIENT_UI_INPUT_FINGERS_H

#include <SDL.h>

#include "client/scene/point.h"

enum { FINGERS_MAX = 10 };

typedef enum finger_phase { FINGER_DOWN, FINGER_MOVE, FINGER_UP, FINGER_CANCEL } finger_phase;

typedef struct finger {
    bool down;
    SDL_TouchID screen;
    SDL_FingerID id;
    point start, before, at; /* It was `before` at its last event. */
    bool dragged;            /* It has moved too far to be a tap. */
} finger;

typedef struct fingers {
    void (*on_finger)(void *context, const finger *finger, finger_phase phase);
    void *context;
    point size; /* Positions are on a screen of this size. */
    finger all[FINGERS_MAX];
} fingers;

/* Returns whether an event is from a finger on a screen. One on a touchpad is the mouse. */
bool fingers_is_event(const SDL_Event *event);
void fingers_handle(fingers *self, const SDL_TouchFingerEvent *event);
/* Cancels every finger, and ignores each until it goes down again. */
void fingers_cancel(fingers *self);
int fingers_count(const fingers *self);
/* Returns another finger that is down, or NULL. */
const finger *fingers_other(const fingers *self, const finger *one);

#endif

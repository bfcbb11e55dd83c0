/* The Animator: elapsed time in, a weight from 0 to 1 out. All smooth motion goes through it. */
#ifndef CLIENT_SCENE_ANIMATOR_H
#define CLIENT_SCENE_ANIMATOR_H

#include <stdbool.h>

typedef enum easing { EASE_LINEAR, EASE_IN, EASE_OUT } easing;

typedef struct animator {
    easing curve;
    float order; /* Ease-in is t^order, and ease-out is t^(1/order). */
    double start, duration;
} animator;

float animator_weight(const animator *animator, double now);
static inline bool animator_is_done(const animator *animator, double now) {
    return now >= animator->start + animator->duration;
}

#endif

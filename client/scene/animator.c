#include "client/scene/animator.h"

#include <math.h>

float animator_weight(const animator *animator, double now) {
    if (animator_is_done(animator, now))
        return 1;
    if (now <= animator->start)
        return 0;
    float t = (float)((now - animator->start) / animator->duration);
    switch (animator->curve) {
    case EASE_IN: return powf(t, animator->order);
    case EASE_OUT: return powf(t, 1 / animator->order);
    default: return t;
    }
}

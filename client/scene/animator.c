#include "client/scene/animator.h"

#include <math.h>

float animator_weight(const animator *motion, double now) {
    if (animator_is_done(motion, now))
        return 1;
    if (now <= motion->start)
        return 0;
    float t = (float)((now - motion->start) / motion->duration);
    switch (motion->curve) {
    case EASE_IN: return powf(t, motion->order);
    case EASE_OUT: return powf(t, 1 / motion->order);
    default: return t;
    }
}

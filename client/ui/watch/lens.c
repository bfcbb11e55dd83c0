#include "client/ui/watch/lens.h"

/* Exact for any step, so the frame rate makes no difference. Returns the gap that is left. */
static float settle(float gap, float *velocity, float briskness, float elapsed) {
    float drift = (*velocity + briskness * gap) * elapsed, decay = expf(-briskness * elapsed);
    *velocity = (*velocity - briskness * drift) * decay;
    return (gap + drift) * decay;
}

void lens_move(lens *glass, framing wanted, float briskness, float elapsed) {
    if (glass->shown.span == 0)
        glass->shown = wanted;
    point gap = point_sub(glass->shown.centre, wanted.centre);
    gap = (point){settle(gap.x, &glass->velocity.x, briskness, elapsed),
                  settle(gap.y, &glass->velocity.y, briskness, elapsed)};
    float zoom = settle(logf(glass->shown.span / wanted.span), &glass->zooming, briskness, elapsed);
    glass->shown = (framing){point_add(wanted.centre, gap), wanted.span * expf(zoom)};
}

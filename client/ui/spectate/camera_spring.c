#include "client/ui/spectate/camera_spring.h"

/* This is exact for any step, so the frame rate makes no difference. Returns the gap that is
 * left. */
static float settle(float gap, float *velocity, float stiffness, float elapsed) {
    float drift = (*velocity + stiffness * gap) * elapsed, decay = expf(-stiffness * elapsed);
    *velocity = (*velocity - stiffness * drift) * decay;
    return (gap + drift) * decay;
}

void camera_spring_move(camera_spring *spring, framing wanted, float stiffness, float elapsed) {
    if (spring->shown.span == 0)
        spring->shown = wanted;
    point gap = point_sub(spring->shown.centre, wanted.centre);
    gap = (point){settle(gap.x, &spring->velocity.x, stiffness, elapsed),
                  settle(gap.y, &spring->velocity.y, stiffness, elapsed)};
    float zoom =
        settle(logf(spring->shown.span / wanted.span), &spring->zooming, stiffness, elapsed);
    spring->shown = (framing){point_add(wanted.centre, gap), wanted.span * expf(zoom)};
}

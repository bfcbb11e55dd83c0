/* Where an entity is and which way it faces at one moment, and interpolation between two such
 * moments. Live play and replays both use it, so they move alike. */
#ifndef CLIENT_SCENE_POSE_SAMPLE_H
#define CLIENT_SCENE_POSE_SAMPLE_H

#include "client/scene/point.h"
#include "common/game/body.h"

typedef struct pose_sample {
    double tick;
    point position;
    float heading, orb_bearing;
} pose_sample;

pose_sample pose_sample_of(double tick, const pose *pose, const orb *orb);
/* Interpolates linearly, so that one step joins the next evenly. After `to`, it extrapolates the
 * position for a few ticks and then stops. `velocity` is in cells a second. */
pose_sample pose_sample_between(const pose_sample *from, const pose_sample *to, double tick,
                                point *velocity);

#endif

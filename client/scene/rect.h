/* Floating-point rectangles, for everything that is drawn. */
#ifndef CLIENT_SCENE_RECT_H
#define CLIENT_SCENE_RECT_H

#include "client/scene/point.h"

typedef struct rect {
    float x, y, width, height;
} rect;

static inline bool rect_contains(rect area, point at) {
    return at.x >= area.x && at.x < area.x + area.width && at.y >= area.y &&
           at.y < area.y + area.height;
}
static inline rect rect_around(point centre, float width, float height) {
    return (rect){centre.x - width / 2, centre.y - height / 2, width, height};
}
static inline rect rect_grown(rect area, float by) {
    return (rect){area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}
static inline point rect_centre(rect area) {
    return (point){area.x + area.width / 2, area.y + area.height / 2};
}

static inline bool rect_overlaps(rect a, rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}
static inline float rect_right(rect area) {
    return area.x + area.width;
}
static inline float rect_bottom(rect area) {
    return area.y + area.height;
}
static inline float rect_distance(rect area, point at) {
    return point_length((point){fmaxf(fmaxf(area.x - at.x, at.x - rect_right(area)), 0),
                                fmaxf(fmaxf(area.y - at.y, at.y - rect_bottom(area)), 0)});
}
static inline bool is_portrait(point size) {
    return size.y > size.x;
}

#endif

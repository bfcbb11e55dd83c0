#include "common/ai/footwork.h"

#include "common/game/sweep.h"
#include "common/game/walk.h"

enum { ROAM_RADIUS = 28 };

bool footwork_has_room(const view *view, angle direction) {
    vec2 here = view->own.pose.position;
    return sweep_fits(&view->terrain->map, here,
                      vec2_add(here, angle_vector(direction, FIXED(0.9))), WALK_HALF_SIZE);
}

void footwork_circle(brain *self, const view *view, const entity_state *prey, input *next) {
    vec2 here = view->own.pose.position, target = prey->pose.position;
    bool bold = view->own.health > view->rules->health / 2 && prey->kind == KIND_CHARACTER;
    fixed comfortable = bold ? FIXED(4) : FIXED(7);
    fixed excess = int_clamp(vec2_distance(here, target) - comfortable, -FIXED(3), FIXED(3));
    angle towards = angle_towards(here, target),
          swerve = ANGLE_QUARTER - DEGREES(55) * excess / FIXED(3);
    if (!footwork_has_room(view, towards + self->strafe * swerve))
        self->strafe = -self->strafe;
    if (footwork_has_room(view, towards + self->strafe * swerve))
        next->move = angle_vector(towards + self->strafe * swerve, MOVE_FULL);
    else
        footwork_go_to(self, view, target, next);
}

void footwork_go_to(brain *self, const view *view, vec2 target, input *next) {
    if (route_is_walking(&view->own.body.route) && view->tick < self->route_at)
        return;
    self->route_at = view->tick + TICK_HZ * 2 / 3;
    next->order = ORDER_GOTO;
    next->goal = cell_at(target);
}

void footwork_roam(brain *self, const view *view, input *next) {
    if (route_is_walking(&view->own.body.route))
        return;
    next->order = ORDER_GOTO;
    next->goal = regions_random_near(&view->terrain->regions, cell_at(view->own.pose.position),
                                     ROAM_RADIUS, &self->random);
}

#include "common/ai/adviser.h"

adviser adviser_create(uint64_t seed) {
    adviser self = {.brain = brain_create(BRAIN_HUNTER, SKILL_HARD, seed)};
    self.brain.skill = NULL;
    return self;
}

/* The route is found afresh each time, since the player may have gone anywhere since the last. */
static vec2 next_move(route_state *walk, const view *view, path_finder *finder) {
    vec2 here = view->own.pose.position;
    route route = {0};
    route_state fresh = {0};
    vec2 step = {0};
    if (!cell_equal(cell_at(here), walk->goal) &&
        route_request(&fresh, view->terrain, here, walk->goal)) {
        route_plan(&fresh, &route, finder, view->terrain, here);
        if (fresh.active)
            step = route_advance(&fresh, &route, finder, view->terrain, here, FIXED_ONE / 4);
    }
    walk->active = !vec2_is_zero(step);
    return vec2_resize(step, MOVE_FULL);
}

orbyard_action adviser_think(adviser *self, brain_kind kind, skill_level level, const view *view,
                             const action_context *context, path_finder *finder) {
    struct view believed = *view;
    if (!(view->own.body.status & STATUS_CHASING))
        believed.own.body.route = self->walk;
    self->brain.kind = kind;
    self->brain.skill = &skills[level];
    input controls = brain_think(&self->brain, &believed);
    self->brain.skill = NULL;

    if (controls.order == ORDER_GOTO)
        self->walk = (route_state){.goal = controls.goal, .active = true};
    else if (controls.order != ORDER_NONE || !vec2_is_zero(controls.move) ||
             view->own.body.status & STATUS_DEAD)
        self->walk.active = false;
    if (self->walk.active)
        controls.move = next_move(&self->walk, view, finder);
    /* An order can only be against the nearest opponent, so one for anybody else becomes a walk. */
    if (controls.order == ORDER_ACTION && controls.target != context->targets->nearest) {
        controls.order = ORDER_NONE;
        for (int i = 0; i < view->entities.count; i++)
            if (view->entities.items[i].id == controls.target) {
                self->walk.goal = cell_at(view->entities.items[i].pose.position);
                controls.move = next_move(&self->walk, view, finder);
            }
    }
    return action_encode(&controls, context);
}

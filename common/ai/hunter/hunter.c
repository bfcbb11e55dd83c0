#include "common/ai/hunter/hunter.h"

#include "common/ai/hunter/dangers.h"
#include "common/ai/hunter/detour.h"
#include "common/ai/hunter/footwork.h"
#include "common/ai/hunter/gunnery.h"
#include "common/ai/hunter/mission.h"
#include "common/ai/hunter/tactics.h"

/* Habits change a few times a second, as a person's would, and not on every thought. */
static void rethink(brain *self, const view *view) {
    if (view->tick < self->rethink_at)
        return;
    self->rethink_at = view->tick + rng_range(&self->rng, TICK_HZ / 4, TICK_HZ * 3 / 4);
    self->aim_error = rng_range(&self->rng, -self->skill->wobble, self->skill->wobble);
    self->watchful = rng_percent(&self->rng, self->skill->dodging);
    self->alert = rng_percent(&self->rng, self->skill->cunning);
    if (rng_percent(&self->rng, 25 + self->skill->dodging / 3))
        self->strafe = -self->strafe;
}

static void look_ahead(brain *self, const situation *now, input *next) {
    vec2 going = now->view->own.pose.velocity;
    if (!vec2_is_zero(going))
        next->aim = angle_approach(next->aim, angle_of(going), self->skill->turn);
    self->target = now->target ? now->target->id : 0;
}

static input think(brain *self, const view *view) {
    input next = {.aim = self->last.aim};
    if (view->own.body.status & STATUS_HELPLESS)
        return next;
    rethink(self, view);
    hazards hazards;
    situation now = situation_read(self, view, &hazards);
    mission_choose(self, &now);
    footwork_judge_odds(self, &now);
    (now.is_armed ? gunnery_think : look_ahead)(self, &now, &next);
    mission_pass(self, &now, &next);
    if (tactics_think(self, &now, &next))
        return next;
    footwork_think(self, &now, &next);
    detour_think(self, &now, &next);
    dangers_avoid(self, &now, &next);
    return next;
}

input hunter_think(brain *self, const view *view) {
    if (!view->own.rules.items[0].number)
        return think(self, view);
    struct view own = *view;
    own.rules = OWN_RULES(&view->own.rules, view->rules);
    return think(self, &own);
}

#include "server/game/timed_effects.h"

/* The status that an action with a duration puts on its target. */
static const int32_t action_statuses[ACTION_COUNT] = {
    [ACTION_STUN] = STATUS_STUNNED, [ACTION_SLOW] = STATUS_SLOWED};

void effects_immobilize(entity *victim, int32_t ticks, const rules *rules) {
    if (rules->immunity_time > 0)
        victim->immune_ticks = ticks + rules->immunity_time;
}

static bool ends(int32_t *ticks, int32_t elapsed) {
    if (*ticks == 0)
        return false;
    *ticks = int_max(*ticks - elapsed, 0);
    return *ticks == 0;
}

static void elapse(entity *self, int32_t ticks) {
    for (int i = 0; i < ACTION_COUNT; i++)
        if (ends(&self->action_ticks[i], ticks))
            self->body.status &= ~action_statuses[i];
    if (ends(&self->frozen_ticks, ticks))
        self->body.status &= ~STATUS_FROZEN;
    if (ends(&self->pulled_ticks, ticks))
        self->body.status &= ~STATUS_PULLED;
    if (ends(&self->immune_ticks, ticks))
        self->body.status &= ~STATUS_IMMUNE;
    else if (self->immune_ticks > 0 && !entity_is(self, STATUS_HELPLESS | STATUS_PULLED))
        self->body.status |= STATUS_IMMUNE;
}

void effects_step(entity *self) {
    elapse(self, 1);
}

void effects_clear(entity *self) {
    elapse(self, INT32_MAX);
}

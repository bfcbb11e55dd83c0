#include "server/game/orbs.h"

#include "server/game/orbs/power.h"

#define ROW(number, name) [number] = &name##_orb,
static const orb_power *const powers[ORB_KIND_COUNT] = {ORBS(ROW)};

void orbs_release(world *world, entity *owner, int32_t power) {
    int32_t kind = owner->body.orb.kind;
    if (kind == ORB_NONE)
        return;
    fixed charge = FIXED_ONE * power / SHOT_POWER_FULL,
          reach = powers[kind]->reach(&world->rules, charge);
    world_emit(world, (event){.type = EVENT_RELEASE,
                              .position = owner->pose.position,
                              .actor = owner->id,
                              .amount = reach,
                              .detail = kind});
    int32_t cost = world->rules.orb_release_cost;
    orb_spend(&owner->body.orb, fixed_lerp(cost / 2, cost, charge));
    if (powers[kind]->burst)
        powers[kind]->burst(world, owner, reach);
    if (powers[kind]->sustain) {
        owner->character.release_ticks =
            int_max(fixed_mul(world->rules.orb_release, charge), ORB_PULSE_TICKS);
        owner->body.status |= STATUS_RELEASING;
    }
}

static void sustain(world *world, entity *owner) {
    bool interrupted = entity_is(owner, STATUS_HELPLESS);
    if (!interrupted)
        powers[owner->body.orb.kind]->sustain(world, owner);
    if (count_down(&owner->character.release_ticks) || interrupted)
        owner->body.status &= ~STATUS_RELEASING;
}

/* The last release runs its course, however little energy it had. */
void orbs_step(world *world, entity *owner) {
    if (entity_is(owner, STATUS_RELEASING)) {
        sustain(world, owner);
    } else if (owner->body.orb.spent == ORB_ENERGY) {
        world_emit(world, (event){.type = EVENT_SPENT,
                                  .position = owner->pose.position,
                                  .subject = owner->id,
                                  .detail = owner->body.orb.kind});
        owner->body.orb = (orb){0};
    }
}

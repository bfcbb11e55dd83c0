#include "server/game/modules.h"

void modules_allow(world *world, int count) {
    if (world->rules.choice_time > 0)
        world->modules_due = int_clamp(count, world->modules_due, MODULE_COUNT);
}

void modules_install(world *world, entity *player, module_set set) {
    if (!set && !player->character.modules.owned)
        return;
    int32_t before = entity_whole_health(player, &world->rules);
    player->character.modules.owned = set;
    world->uses_modules = true;
    /*RULES*/
    int32_t whole = entity_whole_health(player, &world->rules);
    if (entity_is_alive(player))
        player->health = int_max((int32_t)((int64_t)player->health * whole / before), 1);
}

static module_offer deal(uint64_t seed, module_set owned) {
    rng rng = {rng_mix(seed ^ rng_mix((uint64_t)owned + 1))};
    int32_t deck[MODULE_COUNT];
    int count = 0;
    for (int32_t each = 0; each < MODULE_COUNT; each++)
        if (!module_set_has(owned, each))
            deck[count++] = each;
    module_offer offer = {0};
    for (int i = 0; i < OFFER_CARDS && count > 0; i++) {
        int drawn = rng_below(&rng, count);
        offer.cards[i] = deck[drawn] + 1;
        deck[drawn] = deck[--count];
    }
    return offer;
}

static void set_clock(module_state *self, int32_t ticks) {
    self->choice_ticks = ticks;
    self->offer.seconds = (ticks + TICK_HZ - 1) / TICK_HZ;
}

static void renew_offer(const world *world, module_state *self) {
    bool is_due = module_set_count(self->owned) < world->modules_due;
    self->offer = is_due ? deal(world->seed, self->owned) : (module_offer){0};
    set_clock(self, is_due ? int_max(world->rules.choice_time, 1) : 0);
}

void modules_choose(world *world, entity *player, int32_t module) {
    module_state *self = &player->character.modules;
    if (!module_offer_has(&self->offer, module))
        return;
    modules_install(world, player, self->owned | 1 << module);
    renew_offer(world, self);
    self->is_active = false;
    world_emit(world, (event){.type = EVENT_MODULE,
                              .position = player->pose.position,
                              .subject = player->id,
                              .detail = module});
}

void modules_step(world *world, entity *self, const input *controls) {
    module_state *modules = &self->character.modules;
    modules->is_active |= controls->buttons || controls->order || !vec2_is_zero(controls->move);
    if (world->modules_due == 0 || !entity_is_player(self))
        return;
    if (world->match.phase != PHASE_PLAYING) {
        modules->offer = (module_offer){0};
    } else if (modules->choice_ticks == 0) {
        renew_offer(world, modules);
    } else if (modules->choice_ticks > 1) {
        set_clock(modules, modules->choice_ticks - 1);
        modules_choose(world, self, controls->module - 1);
    } else {
        while (module_offer_count(&modules->offer) > 0)
            modules_choose(world, self, (int32_t)module_offer_default(&modules->offer));
    }
}

int modules_count_choosers(const world *world) {
    int count = 0;
    for (int i = 0; i < world->match.players; i++) {
        const entity *player = world_player(world, i);
        const module_state *modules = &player->character.modules;
        count += modules->choice_ticks > 0 && modules->is_active && !entity_is(player, STATUS_BOT);
    }
    return count;
}

#include "server/game/modules.h"

void modules_allow(world *world, int count) {
    if (world->rules.choice_time > 0)
        world->modules_due = int_clamp(count, world->modules_due, MODULE_COUNT);
}

/* Together these may name no more than OWN_RULES_MAX rules. */
static const struct {
    module_id module;
    int rule;
    fixed ratio;
} rule_changes[] = {
    {MODULE_OVERCLOCK, RULE_NUMBER(blaster_reload), FIXED(0.67)},
    {MODULE_OVERCLOCK, RULE_NUMBER(health), FIXED(0.8)},
    {MODULE_CAPACITOR, RULE_NUMBER(charge_full), FIXED(0.56)},
    {MODULE_THRUSTERS, RULE_NUMBER(dash_cooldown), FIXED(0.5)},
    {MODULE_PLATING, RULE_NUMBER(health), FIXED(1.5)},
    {MODULE_PLATING, RULE_NUMBER(walk_speed), FIXED(0.9)},
};

static void set_own_rules(const world *world, character *player) {
    rules changed = world->rules;
    for (int i = 0; i < COUNT_OF(rule_changes); i++) {
        int rule = rule_changes[i].rule;
        if (!module_set_has(player->modules.owned, (int32_t)rule_changes[i].module))
            continue;
        rules_set_raw(&changed, rule,
                      fixed_share(rules_raw(&changed, rule), rule_changes[i].ratio));
        own_rules_set(&player->rules, &changed, rule);
    }
}

void modules_follow_rules(world *world) {
    for (int i = 0; i < world->match.players; i++)
        set_own_rules(world, &world_player(world, i)->character);
}

void modules_install(world *world, entity *player, module_set set) {
    if (!set)
        return;
    int32_t before = entity_whole_health(player, &world->rules);
    player->character.modules.owned |= set;
    world->uses_modules = true;
    set_own_rules(world, &player->character);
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
    modules_install(world, player, 1 << module);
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

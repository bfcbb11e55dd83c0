#include "common/ai/brain.h"

#include <stdio.h>

#include "common/ai/hunter/hunter.h"
#include "common/game/wander.h"

static input think_wanderer(brain *self, const view *view) {
    return wander(&self->route_at, view->tick, &view->own.pose, &view->own.body, view->terrain,
                  &self->rng);
}

static input think_idle(brain *self, const view *view) {
    (void)self;
    return (input){.aim = view->own.pose.heading};
}

const brain_type brain_types[BRAIN_KIND_COUNT] = {
    [BRAIN_HUNTER] = {"hunter", hunter_think},
    [BRAIN_WANDERER] = {"wanderer", think_wanderer},
    [BRAIN_IDLE] = {"idle", think_idle},
};

const skill skills[SKILL_COUNT] = {
    [SKILL_EASY] = {"easy", .reaction = 45, .pause = 170, .wobble = DEGREES(15), .turn = DEGREES(8),
                    .dodging = 15, .cunning = 15, .caution = 25},
    [SKILL_NORMAL] = {"normal", .reaction = 24, .pause = 70, .wobble = DEGREES(10),
                      .turn = DEGREES(14), .dodging = 50, .cunning = 60, .caution = 55,
                      .greed = FIXED(2)},
    [SKILL_HARD] = {"hard", .reaction = 13, .pause = 0, .wobble = DEGREES(2.5), .turn = DEGREES(28),
                    .dodging = 100, .cunning = 100, .caution = 40, .greed = FIXED(9)},
    [SKILL_NOVICE] = {"novice", .reaction = 75, .pause = 450, .wobble = DEGREES(24),
                      .turn = DEGREES(6)},
};

brain brain_create(brain_kind kind, skill_level level, uint64_t seed) {
    return (brain){.kind = kind,
                   .skill = &skills[level],
                   .rng = {rng_mix(seed)},
                   .temperament = rng_mix(~seed),
                   .strafe = 1};
}

/* It takes any card, so that a crew of bots has many different builds. */
static int32_t choose_module(brain *self, const module_offer *offer) {
    if (module_offer_has(offer, self->last.module - 1))
        return self->last.module;
    int count = module_offer_count(offer);
    return count > 0 ? offer->cards[rng_below(&self->rng, count)] : 0;
}

input brain_think(brain *self, const view *view) {
    input next = brain_types[self->kind].think(self, view);
    next.module = choose_module(self, &view->own.offer);
    return self->last = next;
}

void brain_name(int number, char name[NAME_SIZE]) {
    static const char *const parts[] = {
        "Rivet",  "Sprocket", "Gasket",  "Dynamo", "Ratchet", "Solder", "Piston", "Flange",
        "Gimbal", "Tappet",   "Mandrel", "Winch",  "Bobbin",  "Clevis", "Swarf",  "Trunnion"};
    int series = number / COUNT_OF(parts);
    const char *part = parts[number % COUNT_OF(parts)];
    if (series == 0)
        snprintf(name, NAME_SIZE, "%s", part);
    else
        snprintf(name, NAME_SIZE, "%s %d", part, series + 1);
}

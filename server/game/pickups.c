#include "server/game/pickups.h"

#include "server/game/collision.h"

enum {
    FLOOR_A_SPOT = 120,
    RANDOM_SPOTS_MAX = 512,
    DROP_LIFETIME = 15 * TICK_HZ,
    PICKUP_HALF_SIZE = FIXED_ONE * 35 / 100
};

int pickups_spot_limit(const tilemap *map) {
    return map->pickup_spots.count > 0
               ? map->pickup_spots.count
               : int_min(tilemap_area(map) / FLOOR_A_SPOT, RANDOM_SPOTS_MAX);
}

void pickups_create_spots(world *world) {
    const cell_list *marked = &world_map(world)->pickup_spots;
    const regions *regions = &world->terrain->regions;
    int scattered =
        world->mode->peaceful ? 0 : int_min(regions->main_size / FLOOR_A_SPOT, RANDOM_SPOTS_MAX);
    if (world->rules.pickup_time > 0)
        world->spot_count = marked->count > 0 ? marked->count : scattered;

    for (int i = 0; i < world->spot_count; i++)
        world->spots[i] = (pickup_spot){
            .at = marked->count > 0 ? marked->items[i] : regions_random_cell(regions, &world->rng),
            .refill_ticks = 1};
}

pickup_type pickups_choose(rng *rng) {
    static const int32_t odds[] = {PICKUP_HEALTH,  PICKUP_HEALTH,  PICKUP_HEALTH,
                                   PICKUP_BOOSTER, PICKUP_BOOSTER, ORBS(CONTENT_NUMBER)};
    return (pickup_type)odds[rng_below(rng, COUNT_OF(odds))];
}

entity *pickups_drop(world *world, int32_t type, vec2 position) {
    entity *dropped = world_add(world, KIND_PICKUP, position);
    if (dropped) {
        dropped->type = type;
        dropped->half_size = PICKUP_HALF_SIZE;
        dropped->lifetime = DROP_LIFETIME;
    }
    return dropped;
}

void pickups_refill(world *world) {
    for (pickup_spot *spot = world->spots; spot < world->spots + world->spot_count; spot++) {
        if (spot->refill_ticks == 0 && !id_pool_has(&world->entity_ids, spot->pickup))
            spot->refill_ticks = world->rules.pickup_time;
        if (!count_down(&spot->refill_ticks))
            continue;
        entity *placed =
            pickups_drop(world, (int32_t)pickups_choose(&world->rng), cell_centre(spot->at));
        if (placed) {
            placed->lifetime = 0;
            spot->pickup = placed->id;
        }
    }
}

void pickup_act(world *world, entity *self) {
    (void)world;
    self->removed = count_down(&self->lifetime);
}

static void give(const rules *rules, entity *taker, int32_t type) {
    if (type == PICKUP_HEALTH)
        taker->health =
            int_min(taker->health + rules->pickup_health, entity_whole_health(taker, rules));
    else if (type == PICKUP_BOOSTER)
        taker->character.boosters++;
    else if (taker->body.orb.kind == ORB_NONE)
        taker->body.orb = (orb){.kind = type, .bearing = taker->pose.heading};
    else
        taker->body.orb = (orb){.kind = type, .bearing = taker->body.orb.bearing};
}

/* What would be wasted is left for someone else, and an orb is not swapped while it acts. */
static bool has_use_for(const rules *rules, const entity *taker, int32_t type) {
    if (type == PICKUP_HEALTH)
        return taker->health < entity_whole_health(taker, rules);
    if (type == PICKUP_BOOSTER)
        return taker->character.boosters < BOOSTERS_MAX;
    return (taker->body.orb.kind != type || taker->body.orb.spent > 0) &&
           !entity_is(taker, STATUS_RELEASING);
}

void pickup_touch(world *world, entity *self) {
    collider shape = collider_of(self, HIT_PICKUP);
    contact contacts[CONTACTS_MAX];
    int count = collision_sweep(world, &shape, contacts);
    for (int i = 0; i < count && !self->removed; i++) {
        entity *taker = contacts[i].other;
        if (!entity_is_player(taker) || !has_use_for(&world->rules, taker, self->type) ||
            (world->mode->hooks.touch && !world->mode->hooks.touch(world, taker, self)))
            continue;
        if (!entity_is_alive(taker) || !has_use_for(&world->rules, taker, self->type))
            continue; /* The mode has changed it. */
        give(&world->rules, taker, self->type);
        self->removed = true;
        world_emit(world, (event){.type = EVENT_PICKUP,
                                  .position = self->pose.position,
                                  .subject = taker->id,
                                  .detail = self->type});
    }
}

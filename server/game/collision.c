#include "server/game/collision.h"

static const bool pairs[HIT_LAYER_COUNT][HIT_LAYER_COUNT] = {
    [HIT_SHOT] = {[HIT_CHARACTER] = true, [HIT_ENEMY] = true, [HIT_ORB] = true},
    [HIT_MISSILE] = {[HIT_CHARACTER] = true, [HIT_ENEMY] = true, [HIT_ORB] = true},
    [HIT_ENEMY] = {[HIT_CHARACTER] = true},
    [HIT_PICKUP] = {[HIT_CHARACTER] = true},
    [HIT_DASH] = {[HIT_CHARACTER] = true, [HIT_ENEMY] = true},
};

static fixed reach_of(const collider *shape) {
    return shape->half_size + int_max(int_abs(shape->move.x), int_abs(shape->move.y));
}

collider collider_of(const entity *self, hit_layer layer) {
    return (collider){.from = self->previous,
                      .move = vec2_sub(self->pose.position, self->previous),
                      .half_size = self->half_size,
                      .layer = layer,
                      .id = self->owner ? self->owner : self->id,
                      .team = self->team};
}

static void add(world *world, const collider *shape) {
    int index = world->collider_grid.count;
    world->colliders[index] = *shape;
    world->collider_reach = int_max(world->collider_reach, reach_of(shape));
    grid_add(&world->collider_grid, vec2_add(shape->from, shape->move), index);
}

void collision_index(world *world) {
    grid_clear(&world->collider_grid);
    world->collider_reach = 0;
    for (int i = 0; i < world_entity_count(world); i++) {
        const entity *self = world_entity(world, i);
        if (!entity_is_alive(self))
            continue;
        collider shape = collider_of(self, self->kind == KIND_ENEMY ? HIT_ENEMY : HIT_CHARACTER);
        add(world, &shape);
        if (self->body.orb.kind != ORB_NONE) {
            shape.from = vec2_add(shape.from, orb_offset(&self->body.orb, &world->rules));
            shape.half_size = ORB_HALF_SIZE;
            shape.layer = HIT_ORB;
            add(world, &shape);
        }
    }
    grid_sort(&world->collider_grid);
}

/* Keeps the earliest contacts, in order of time. Returns the new count. */
static int insert(contact contacts[CONTACTS_MAX], int count, contact found) {
    if (count == CONTACTS_MAX && contacts[count - 1].time <= found.time)
        return count;
    int place = int_min(count, CONTACTS_MAX - 1);
    for (; place > 0 && contacts[place - 1].time > found.time; place--)
        contacts[place] = contacts[place - 1];
    contacts[place] = found;
    return int_min(count + 1, CONTACTS_MAX);
}

int collision_sweep(world *world, const collider *mover, contact contacts[CONTACTS_MAX]) {
    int count = 0;
    grid_search search = grid_within(
        &world->collider_grid, box_square(mover->from, reach_of(mover) + world->collider_reach));
    for (const grid_item *near; (near = grid_next(&search));) {
        const collider *other = &world->colliders[near->index];
        if (!pairs[mover->layer][other->layer] ||
            !are_opponents(mover->id, mover->team, other->id, other->team))
            continue;
        /* Seen from the other box, the mover is a point and only it moves. */
        box target = box_square(other->from, other->half_size + mover->half_size);
        int32_t time = sweep_box(target, mover->from, vec2_sub(mover->move, other->move));
        if (time == SWEEP_CLEAR)
            continue;
        entity *struck = world_find(world, other->id);
        if (entity_is_alive(struck))
            count =
                insert(contacts, count,
                       (contact){struck, other->layer, time, box_contains(target, mover->from)});
    }
    return count;
}

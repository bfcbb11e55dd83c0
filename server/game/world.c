#include "server/game/world.h"

#include <assert.h>
#include <string.h>

entity *world_add(world *world, entity_kind kind, vec2 position) {
    if (kind != KIND_CHARACTER && world->props == world->max_props)
        return NULL;
    world->props += kind != KIND_CHARACTER;
    entity_id id = id_pool_take(&world->entity_ids);
    assert(id != 0);
    entity *added = &world->entities[id_pool_slot(&world->entity_ids, id)];
    memset(added, 0, sizeof *added);
    added->id = id;
    added->kind = (int32_t)kind;
    added->route.on_foot = kind == KIND_ENEMY;
    entity_place(added, position);
    if (kind == KIND_PIECE)
        world->pieces[world->piece_count++] = id;
    return added;
}

static void unlist_piece(world *world, entity_id id) {
    int index = --world->piece_count;
    for (entity_id moved = 0; moved != id; index--) {
        entity_id next = world->pieces[index];
        world->pieces[index] = moved;
        moved = next;
    }
}

void world_release(world *world, entity *gone) {
    if (gone->kind == KIND_PIECE)
        unlist_piece(world, gone->id);
    world->props -= gone->kind != KIND_CHARACTER;
    id_pool_release(&world->entity_ids, gone->id);
}

void world_settle(world *world) {
    if (!world->mode->hooks.settle)
        return;
    world->mode->hooks.settle(world);
    for (int i = world_entity_count(world) - 1; i >= 0; i--)
        if (world_entity(world, i)->removed)
            world_release(world, world_entity(world, i));
}

void world_emit(world *world, event event) {
    const tilemap *map = world_map(world);
    event.position.x = int_clamp(event.position.x, 0, map->width * FIXED_ONE - 1);
    event.position.y = int_clamp(event.position.y, 0, map->height * FIXED_ONE - 1);
    event.tick = int_max(event.tick, world->tick + world->is_between_steps);
    world->events[world->event_count++ & (world->event_capacity - 1)] = event;
}

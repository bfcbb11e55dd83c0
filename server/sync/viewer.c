#include "server/sync/viewer.h"

viewer *viewer_create(const world *world, entity_id player) {
    viewer *viewer = NEW(struct viewer);
    viewer->character = player;
    viewer->camera = cell_centre((cell){world_map(world)->width / 2, world_map(world)->height / 2});
    viewer->acked_tick = world->tick;
    viewer->names = known_ids_create(&world->entity_ids);
    return viewer;
}

void viewer_destroy(viewer *viewer) {
    if (!viewer)
        return;
    sent_snapshots_free(&viewer->sent);
    known_ids_free(&viewer->names);
    free(viewer->cells.slots.items);
    free(viewer);
}

bool viewer_acknowledge(viewer *viewer, int32_t tick) {
    if (tick <= viewer->acked_tick || tick > viewer->sent_tick)
        return false;
    viewer->acked_tick = tick;
    const sent_snapshot *received = sent_snapshots_acknowledge(&viewer->sent, tick);
    if (received) {
        for (int i = 0; i < received->names.count; i++)
            known_ids_add(&viewer->names, received->names.items[i]);
        for (int i = 0; i < received->cells.count; i++)
            viewer->cells.slots.items[received->cells.items[i]].serial = received->cell_serial;
    }
    return received != NULL;
}

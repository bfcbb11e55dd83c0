#include "common/map/live_terrain.h"

void live_terrain_load(live_terrain *self, const terrain *loaded, int edit_limit) {
    cell_changes *changes = &self->changes;
    cell_change *old = changes->items;
    int count = changes->count;
    *self = (live_terrain){.terrain = *loaded, .loaded = loaded, .edit_limit = edit_limit};
    self->terrain.map.changes = changes;
    self->terrain.regions.map = &self->terrain.map;
    changes->items = NEW_ARRAY(cell_change, loaded->breakables.count + edit_limit);
    for (int i = 0; i < count; i++)
        live_terrain_set(self, old[i]);
    free(old);
}

void live_terrain_free(live_terrain *self) {
    free(self->changes.items);
    *self = (live_terrain){0};
}

static bool is_edit(const live_terrain *self, cell at) {
    return !tilemap_has(&self->loaded->map, at, CELL_BREAKS);
}

bool live_terrain_has_room(const live_terrain *self, cell at) {
    return self->edits < self->edit_limit || !is_edit(self, at) ||
           cell_changes_find(&self->changes, at);
}

bool live_terrain_set(live_terrain *self, cell_change change) {
    cell at = cell_change_at(&change);
    int before = self->changes.count;
    if (!tilemap_contains(&self->loaded->map, at))
        return false;
    if (tilemap_is_as_loaded(&self->loaded->map, &change))
        cell_changes_remove(&self->changes, at);
    else if (live_terrain_has_room(self, at))
        cell_changes_put(&self->changes, change);
    else
        return false;
    self->edits += is_edit(self, at) ? self->changes.count - before : 0;
    self->changes.only_cover = self->edits == 0;
    return true;
}

void live_terrain_recount(live_terrain *self) {
    cell_changes_refilter(&self->changes);
    self->edits = 0;
    for (int i = 0; i < self->changes.count; i++)
        self->edits += is_edit(self, cell_change_at(&self->changes.items[i]));
    self->changes.only_cover = self->edits == 0;
}

void live_terrain_clear(live_terrain *self) {
    self->changes.count = 0;
    live_terrain_recount(self);
}

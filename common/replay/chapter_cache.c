#include "common/replay/chapter_cache.h"

#include "common/picture/tileset.h"

static bool read_part(int file, int64_t offset, bytes *contents, problem *why) {
    chunk header;
    return offset == 0 || (chunk_read_header(file, offset, &header, why) &&
                           chunk_read_contents(file, &header, contents, why));
}

static void free_map(chapter_cache *self) {
    if (self->cells)
        live_terrain_free(self->cells);
    free(self->cells);
    terrain_destroy(self->terrain);
}

/* The new terrain is made while the old one lives, so that its address tells it from that. */
static void replace_map(chapter_cache *self, tilemap *map) {
    terrain *terrain = terrain_create(map);
    live_terrain *cells = NEW(live_terrain);
    live_terrain_load(cells, terrain, CELL_EDITS_MAX);
    free_map(self);
    self->terrain = terrain;
    self->cells = cells;
    self->chapter.terrain = &cells->terrain;
}

static bool load_map(chapter_cache *self, int file, const seek_point *at, const chunk *header,
                     const cJSON *json, problem *why) {
    bytes grid = {0}, images = {0};
    tilemap map = {0};
    bool sound =
        read_part(file, at->grid_at, &grid, why) && read_part(file, at->tileset_at, &images, why) &&
        (chapter_read_map(json, grid, images, &map, why) || chunk_locate_problem(header, why));
    free(grid.data);
    free(images.data);
    if (sound)
        replace_map(self, &map);
    tilemap_free(&map);
    return sound;
}

static bool has_same_map(const chapter_cache *self, const seek_point *at, const cJSON *json) {
    return at->grid_at == self->loaded.grid_at && at->tileset_at == self->loaded.tileset_at &&
           cJSON_Compare(cJSON_GetObjectItem(json, "map"), cJSON_GetObjectItem(self->json, "map"),
                         true);
}

bool chapter_cache_load(chapter_cache *self, int file, const seek_point *at, problem *why) {
    chunk header;
    cJSON *json = chunk_read_json(file, at->chapter_at, &header, why);
    if (!json || (!has_same_map(self, at, json) && !load_map(self, file, at, &header, json, why))) {
        cJSON_Delete(json);
        return false;
    }
    cJSON_Delete(self->json);
    self->json = json;
    self->loaded = *at;
    chapter_read_rules(json, &self->chapter);
    return true;
}

/* A row that is out of order is left out, so that no file can make this slow. */
void chapter_cache_show(chapter_cache *self, const replay_frame *frame) {
    live_terrain_clear(self->cells);
    cell last = {-1, -1};
    for (int i = 0; i < frame->cells.count; i++) {
        const replay_cell *row = &frame->cells.items[i];
        if (cell_compare(last, row->at) >= 0)
            continue;
        last = row->at;
        cell_change change = {(int16_t)last.x, (int16_t)last.y, row->kind,
                              row->has_tile ? (tile)row->ground : TILE_KEPT};
        live_terrain_set(self->cells, tileset_vet_change(&self->terrain->map, change));
    }
}

void chapter_cache_free(chapter_cache *self) {
    free_map(self);
    cJSON_Delete(self->json);
}

#include "common/replay/chapter_cache.h"

static bool read_part(int file, int64_t offset, bytes *contents, problem *why) {
    chunk header;
    return offset == 0 || (chunk_read_header(file, offset, &header, why) &&
                           chunk_read_contents(file, &header, contents, why));
}

static terrain *read_terrain(int file, const seek_point *at, const chunk *header, const cJSON *json,
                             problem *why) {
    bytes grid = {0}, tileset = {0};
    tilemap map = {0};
    bool sound =
        read_part(file, at->grid_at, &grid, why) &&
        read_part(file, at->tileset_at, &tileset, why) &&
        (chapter_read_map(json, grid, tileset, &map, why) || chunk_locate_problem(header, why));
    free(grid.data);
    free(tileset.data);
    terrain *terrain = sound ? terrain_create(&map) : NULL;
    tilemap_free(&map);
    return terrain;
}

static bool has_same_map(const chapter_cache *self, const seek_point *at, const cJSON *json) {
    return at->grid_at == self->loaded.grid_at && at->tileset_at == self->loaded.tileset_at &&
           cJSON_Compare(cJSON_GetObjectItem(json, "map"), cJSON_GetObjectItem(self->json, "map"),
                         true);
}

bool chapter_cache_load(chapter_cache *self, int file, const seek_point *at, problem *why) {
    chunk header;
    cJSON *json = chunk_read_json(file, at->chapter_at, &header, why);
    terrain *terrain = !json                          ? NULL
                       : has_same_map(self, at, json) ? self->terrain
                                                      : read_terrain(file, at, &header, json, why);
    if (!terrain) {
        cJSON_Delete(json);
        return false;
    }
    if (terrain == self->terrain)
        self->terrain = NULL;
    chapter_cache_free(self);
    *self = (chapter_cache){
        .chapter.terrain = terrain, .loaded = *at, .terrain = terrain, .json = json};
    chapter_read_rules(json, &self->chapter);
    return true;
}

void chapter_cache_free(chapter_cache *self) {
    terrain_destroy(self->terrain);
    cJSON_Delete(self->json);
}

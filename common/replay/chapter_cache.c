#include "common/replay/chapter_cache.h"

static bool read_part(int file, int64_t offset, bytes *contents, problem *why) {
    chunk header;
    return offset == 0 || (chunk_read_header(file, offset, &header, why) &&
                           chunk_read_contents(file, &header, contents, why));
}

static terrain *read_ground(int file, const bookmark *at, const chunk *header, const cJSON *about,
                            problem *why) {
    bytes grid = {0}, tileset = {0};
    tilemap map = {0};
    bool sound = read_part(file, at->grid_at, &grid, why) &&
                 read_part(file, at->tileset_at, &tileset, why) &&
                 (chapter_read_map(about, grid, tileset, &map, why) || chunk_blame(header, why));
    free(grid.data);
    free(tileset.data);
    terrain *terrain = sound ? terrain_create(&map) : NULL;
    tilemap_free(&map);
    return terrain;
}

static bool has_same_map(const chapter_cache *self, const bookmark *at, const cJSON *about) {
    return at->grid_at == self->loaded.grid_at && at->tileset_at == self->loaded.tileset_at &&
           cJSON_Compare(cJSON_GetObjectItem(about, "map"), cJSON_GetObjectItem(self->about, "map"),
                         true);
}

bool chapter_cache_load(chapter_cache *self, int file, const bookmark *at, problem *why) {
    chunk header;
    cJSON *about = chunk_read_json(file, at->chapter_at, &header, why);
    terrain *terrain = !about                          ? NULL
                       : has_same_map(self, at, about) ? self->terrain
                                                       : read_ground(file, at, &header, about, why);
    if (!terrain) {
        cJSON_Delete(about);
        return false;
    }
    if (terrain == self->terrain)
        self->terrain = NULL;
    chapter_cache_free(self);
    *self = (chapter_cache){
        .chapter.terrain = terrain, .loaded = *at, .terrain = terrain, .about = about};
    chapter_read_rules(about, &self->chapter);
    return true;
}

void chapter_cache_free(chapter_cache *self) {
    terrain_destroy(self->terrain);
    cJSON_Delete(self->about);
}

#include "client/maps/map_download.h"

#include "client/maps/map_cache.h"

enum { KEEPALIVE_SECONDS = 10, TIMEOUT_SECONDS = 45 };

void map_download_begin(map_download *download, const message_welcome *welcome, double now) {
    stored_map *next = map_store_acquire(download->store, welcome);
    map_store_release(download->store, download->map, download);
    download->map = next;
    download->first_tick = welcome->first_tick;
    download->requested_at = now;
}

void map_download_free(map_download *download) {
    map_store_release(download->store, download->map, download);
}

void map_download_suspend(map_download *download) {
    if (download->map && download->map->downloader == download)
        download->map->downloader = NULL;
}

/* The server answers with the next few chunks after `offset`. */
static void request(map_download *download, int32_t offset, double now) {
    download->requested_at = now;
    download->send(download->context,
                   &(message){MESSAGE_FETCH, .progress = {download->first_tick, offset}});
}

static bool load_from_cache(stored_map *map, const char *folder) {
    bytes packed;
    if (!*folder || !map_cache_read(folder, &map->hash, &packed))
        return false;
    bool usable = map_store_unpack(map, packed, &(problem){0});
    free(packed.data);
    return usable;
}

bool map_download_update(map_download *download, double now, problem *why) {
    stored_map *map = download->map;
    double waited = now - download->requested_at;
    if (map->downloader == download)
        return waited < TIMEOUT_SECONDS || FAIL(why, "it stopped sending its map");
    if (map->downloader && waited > KEEPALIVE_SECONDS) {
        /* The server would drop a client that stayed silent while another downloads for it. */
        request(download, map->size, now);
    } else if (!map->downloader && !load_from_cache(map, download->cache_folder)) {
        map->downloader = download;
        request(download, map->packed.count, now);
    }
    return true;
}

static bool finish(map_download *download, problem *why) {
    bytes packed = map_store_take_chunks(download->map);
    bool usable = map_store_unpack(download->map, packed, why);
    if (usable && *download->cache_folder)
        map_cache_write(download->cache_folder, packed);
    free(packed.data);
    return usable;
}

chunk_result map_download_receive(map_download *download, const message *chunk, double now,
                                  problem *why) {
    stored_map *map = download->map;
    if (!map || map->downloader != download || chunk->progress.first_tick != download->first_tick)
        return CHUNK_IGNORED;
    bool valid = map_store_append(map, chunk, why);
    if (valid && map->packed.count < map->size)
        request(download, map->packed.count, now);
    else if (valid)
        valid = finish(download, why);
    if (!valid)
        problem_locate(why, "its map");
    return valid ? CHUNK_ACCEPTED : CHUNK_INVALID;
}

#include "client/link/map_download.h"

#include "client/maps/map_cache.h"

enum { REMINDER_SECONDS = 10, PATIENCE_SECONDS = 45 };

void map_download_begin(map_download *self, const message_welcome *welcome, double now) {
    stored_map *next = map_store_hold(self->store, welcome);
    map_store_release(self->store, self->map, self);
    *self = (map_download){self->store, next, welcome->first_tick, now};
}

void map_download_free(map_download *self) {
    map_store_release(self->store, self->map, self);
}

void map_download_suspend(map_download *self) {
    if (self->map && self->map->fetcher == self)
        self->map->fetcher = NULL;
}

/* The server sends a few parts beyond what is held. */
static void report_held(map_download *self, connection *connection, int32_t held) {
    self->asked_at = connection->now;
    connection_send_message(connection,
                            &(message){MESSAGE_FETCH, .progress = {self->first_tick, held}});
}

static bool recall(stored_map *map, const char *folder) {
    bytes packed;
    if (!*folder || !map_cache_read(folder, &map->hash, &packed))
        return false;
    bool usable = map_store_unpack(map, packed, &(problem){0});
    free(packed.data);
    return usable;
}

bool map_download_pursue(map_download *self, connection *connection, problem *why) {
    stored_map *map = self->map;
    double waited = connection->now - self->asked_at;
    if (map->fetcher == self)
        return waited < PATIENCE_SECONDS || FAIL(why, "it stopped sending its map");
    if (map->fetcher && waited > REMINDER_SECONDS) {
        report_held(self, connection, map->size); /* Or the server would give up on this one. */
    } else if (!map->fetcher && !recall(map, connection->server->map_cache.text)) {
        map->fetcher = self;
        report_held(self, connection, map->packed.count);
    }
    return true;
}

bool map_download_take(map_download *self, const message *chunk, connection *connection,
                       problem *why) {
    stored_map *map = self->map;
    if (!map || map->fetcher != self || chunk->progress.first_tick != self->first_tick)
        return true; /* It was on its way when the match changed. */
    if (!map_store_append(map, chunk, why))
        return FAIL_AT(why, "its map");
    connection->give_up_at = 0; /* A long download may outlast the patience for one outage. */
    if (map->packed.count < map->size) {
        report_held(self, connection, map->packed.count);
        return true;
    }
    bytes packed = map_store_take_parts(map);
    bool usable = map_store_unpack(map, packed, why);
    if (usable && *connection->server->map_cache.text)
        map_cache_write(connection->server->map_cache.text, packed);
    free(packed.data);
    return usable || FAIL_AT(why, "its map");
}

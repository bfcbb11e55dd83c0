#include "server/core/rounds/station_maker.h"

static void make(void *context, const void *job, size_t size) {
    (void)job, (void)size;
    station_maker *maker = context;
    hosted_map_release(maker->made);
    tilemap map = station_generate(&maker->ordered);
    maker->made = hosted_map_create(&map);
    /* No station is played twice, so a high score for each would never be beaten, or removed. */
    maker->made->scored = (scored_map){.title = "Generated stations", .layout = "any"};
}

static bool is_idle(station_maker *maker, bool waits) {
    if (waits)
        worker_wait_for_all(maker->worker);
    return !maker->worker || worker_wait(maker->worker, 0);
}

/* A few who come or go while it is being made do not call for another. */
static bool suits(const station_def *made, const station_def *wanted) {
    return made->teams == wanted->teams && 5 * made->players >= 4 * wanted->players &&
           4 * made->players <= 5 * wanted->players;
}

void station_maker_free(station_maker *maker) {
    worker_stop(maker->worker);
    hosted_map_release(maker->made);
}

bool station_maker_prepare(station_maker *maker, const station_def *wanted, bool waits) {
    if (!is_idle(maker, waits))
        return false;
    if (maker->made && suits(&maker->ordered, wanted))
        return true;
    if (!maker->worker)
        maker->worker = worker_start(make, maker, SIZE_MAX / 2);
    maker->ordered = *wanted;
    worker_add(maker->worker, wanted, sizeof *wanted);
    return waits && is_idle(maker, true);
}

hosted_map *station_maker_take(station_maker *maker) {
    hosted_map *made = maker->made;
    maker->made = NULL;
    return made;
}

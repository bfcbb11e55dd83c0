#include "server/core/rounds/map_loader.h"

#include <assert.h>

#include "common/os/worker.h"
#include "common/program/log.h"

/* From map_loader_begin until the worker is idle again, only the worker changes any of this. */
struct map_loader {
    worker *worker; /* It is started when it is first needed. */
    hosted_map_list maps;
    atomic_bool closing;

    bool loading;
    server_config config;
    file_path round;
    log_level least_level;

    rotation result;
    problem why;
};

typedef struct loader_job {
    hosted_map *unused; /* A map to free, or NULL to load. */
} loader_job;

static void load(map_loader *loader) {
    log_set_least_level(loader->least_level);
    rotation_order order = {&loader->config, *loader->round.text ? loader->round.text : NULL,
                            loader->maps, &loader->closing};
    rotation_load_order(&loader->result, &order, &loader->why);
}

static void run_job(void *context, const void *job, size_t size) {
    (void)size;
    hosted_map *unused = ((const loader_job *)job)->unused;
    if (unused)
        hosted_map_release(unused);
    else
        load(context);
}

static void add_job(map_loader *loader, loader_job job) {
    if (!loader->worker)
        loader->worker = worker_start(run_job, loader, SIZE_MAX / 2);
    worker_add(loader->worker, &job, sizeof job);
}

static void hold_maps_of(map_loader *loader, const rotation *rotation) {
    for (int entry = 0; entry < rotation->entries.count; entry++) {
        hosted_map *map = rotation->entries.items[entry].map;
        int i = 0;
        while (i < loader->maps.count && loader->maps.items[i] != map)
            i++;
        if (i == loader->maps.count)
            LIST_PUSH(loader->maps, hosted_map_hold(map));
    }
}

map_loader *map_loader_create(const rotation *first) {
    map_loader *loader = NEW(map_loader);
    hold_maps_of(loader, first);
    return loader;
}

void map_loader_destroy(map_loader *loader) {
    if (!loader)
        return;
    loader->closing = true;
    worker_wait_for_all(loader->worker);
    worker_stop(loader->worker);
    rotation_free(&loader->result);
    for (int i = 0; i < loader->maps.count; i++)
        hosted_map_release(loader->maps.items[i]);
    free(loader->maps.items);
    free(loader);
}

void map_loader_begin(map_loader *loader, const server_config *config, const char *round) {
    assert(!loader->loading);
    map_loader_sweep(loader);
    loader->loading = true;
    loader->config = *config;
    loader->round = file_path_of("%s", round ? round : "");
    loader->least_level = log_set_least_level(LEVEL_INFO);
    log_set_least_level(loader->least_level);
    add_job(loader, (loader_job){NULL});
}

const server_config *map_loader_config(const map_loader *loader) {
    return &loader->config;
}

bool map_loader_wait(map_loader *loader, double seconds) {
    return worker_wait(loader->worker, seconds);
}

bool map_loader_await(map_loader *loader, bool (*should_stop)(void)) {
    while (!map_loader_wait(loader, 0.05))
        if (should_stop && should_stop())
            return false;
    return true;
}

bool map_loader_take(map_loader *loader, rotation *loaded, problem *why) {
    loader->loading = false;
    *loaded = loader->result;
    loader->result = (rotation){0};
    hold_maps_of(loader, loaded);
    return loaded->entries.count > 0 || FAIL(why, "%s", loader->why.text);
}

void map_loader_sweep(map_loader *loader) {
    for (int i = loader->maps.count - 1; i >= 0 && !loader->loading; i--) {
        if (loader->maps.items[i]->holders == 1) {
            add_job(loader, (loader_job){loader->maps.items[i]});
            LIST_REMOVE(loader->maps, i);
        }
    }
}

/* For scale_bench.py: 100 spectators who each follow someone and ask to see the whole map. */
#include "client/link/net_client.h"
#include "client/scene/scene.h"
#include "client/udp/udp_connector.h"
#include "common/net/input_packet.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "common/program/options.h"
#include "common/program/stats.h"

enum { SEATS = 100 };

typedef struct seat {
    net_client *client;
    scene scene;
} seat;

static void watch(seat *self, int number) {
    net_client_update(self->client, process_now());
    if (net_client_get_status(self->client)->stage != NET_CLIENT_PLAYING)
        return;
    net_client_fill_scene(self->client, &self->scene);
    entity_id followed = self->scene.head.standings[number % STANDINGS_MAX].id;
    net_client_watch(self->client, followed, (vec2){0});
    net_client_widen(self->client, (cell){REACH_CELLS_MAX, REACH_CELLS_MAX});
}

int main(int argc, const char **argv) {
    static seat seats[SEATS];
    static map_store maps;
    static udp_connector connector;
    const char *address = "127.0.0.1", *file = NULL;
    const option options[] = {{"server", "HOST:PORT", "to watch", .text = &address},
                              {"stats", "FILE", "for the report", .text = &file}};
    options_parse(&(options_def){"spectator_crowd", "[OPTION...]", options, COUNT_OF(options)},
                  argc, argv);
    process_catch_signals();
    problem why;
    if (!udp_connector_open(&connector, address, &why)) {
        log_error("%s", why.text);
        return EXIT_FAILURE;
    }
    net_client_def def = {&connector.secure.connector, address, "eye", .spectator = true,
                          .store = &maps};
    for (int i = 0; i < SEATS; i++)
        seats[i].client = net_client_create(&def, process_now());
    while (!process_should_stop()) {
        double next = process_now() + 1.0 / TICK_HZ;
        for (int i = 0; i < SEATS; i++)
            watch(&seats[i], i);
        process_sleep_until(next);
    }

    int fewest_known = ENTITY_SLOTS_MAX;
    float download = 0;
    for (seat *seat = seats; seat < seats + SEATS; seat++) {
        fewest_known = int_min(fewest_known, scene_total(&seat->scene));
        download += net_client_get_status(seat->client)->download / SEATS;
        scene_free(&seat->scene);
        net_client_destroy(seat->client);
    }
    cJSON *stats = cJSON_CreateObject();
    stats_add_count(stats, "fewest_known", fewest_known);
    stats_add_count(stats, "download", (int64_t)download);
    return stats_save(stats, file) ? EXIT_SUCCESS : EXIT_FAILURE;
}

#include "server/daemon/monitoring/server_metrics.h"

#include <math.h>
#include <string.h>

#include "common/base/text.h"

static void measure_round_trips(server_metrics *metrics, const server *server) {
    double sum = 0, longest = 0;
    for (int i = 0; i < server->sessions->all.count; i++) {
        const session *session = server->sessions->all.items[i];
        double seconds =
            session->seated ? server->net->quality(server->net, session->peer).round_trip : 0;
        sum += seconds;
        longest = fmax(longest, seconds);
    }
    metrics->round_trip_mean =
        sum / int_max(server->rounds->players + server->rounds->spectators, 1);
    metrics->round_trip_max = longest;
}

static void take(server_metrics *metrics, const server *server, const tick_record *record,
                 double now) {
    const world *world = rounds_world(server->rounds);
    *metrics = (server_metrics){.taken_at = now,

                                .phase = phase_names[world->match.phase],
                                .paused = server->pause.paused,
                                .has_password = *server->config.password,
                                .tick = world->tick,
                                .seconds_left = world->match.seconds_left,
                                .players = server->rounds->players,
                                .browser_players = server->sessions->browser_players,
                                .max_players = server->config.max_players,
                                .spectators = server->rounds->spectators,
                                .max_spectators = config_spectator_places(&server->config),
                                .bots = server->rounds->bots.all.count,
                                .projectiles = world->projectile_count,
                                .bytes_in = server->net->bytes_in,
                                .bytes_out = server->net->bytes_out,
                                .datagrams_due = server->net->datagrams_due,
                                .datagrams_in = server->net->datagrams_in,
                                .sessions = server->sessions->stats,
                                .rounds = server->rounds->stats,
                                .ticks = *record};
    text_clean(metrics->name, sizeof metrics->name, server->config.name);
    text_clean(metrics->map, sizeof metrics->map, world_map(world)->title);
    memcpy(metrics->mode, world->mode_info.name, sizeof metrics->mode);
    measure_round_trips(metrics, server);
}

bool shared_metrics_post(shared_metrics *shared, const server *server, const tick_record *record,
                         double now) {
    if (!mutex_try_lock(&shared->lock))
        return false;
    take(&shared->latest, server, record, now);
    mutex_unlock(&shared->lock);
    return true;
}

server_metrics shared_metrics_read(shared_metrics *shared) {
    mutex_lock(&shared->lock);
    server_metrics metrics = shared->latest;
    mutex_unlock(&shared->lock);
    return metrics;
}

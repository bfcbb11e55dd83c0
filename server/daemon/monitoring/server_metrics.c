#include "server/daemon/monitoring/server_metrics.h"

#include <math.h>

#include "common/base/text.h"

static void measure_round_trips(server_metrics *copy, const server *host) {
    double sum = 0, longest = 0;
    for (int i = 0; i < host->sessions.count; i++) {
        const session *each = host->sessions.items[i];
        double seconds = each->seated ? host->net->quality(host->net, each->peer).round_trip : 0;
        sum += seconds;
        longest = fmax(longest, seconds);
    }
    copy->round_trip_mean = sum / int_max(host->players + host->spectators, 1);
    copy->round_trip_max = longest;
}

void server_metrics_take(server_metrics *copy, const server *host, const tick_record *record,
                         double now) {
    const world *game = host->play->game;
    *copy = (server_metrics){.taken_at = now,
                             .mode = game->mode->name,
                             .phase = phase_names[game->match.phase],
                             .paused = host->paused,
                             .has_password = *host->config.password,
                             .tick = game->tick,
                             .seconds_left = game->match.seconds_left,
                             .players = host->players,
                             .max_players = host->config.max_players,
                             .spectators = host->spectators,
                             .max_spectators = host->config.max_spectators,
                             .bots = host->bots.all.count,
                             .projectiles = game->projectile_count,
                             .bytes_in = host->net->bytes_in,
                             .bytes_out = host->net->bytes_out,
                             .datagrams_due = host->net->datagrams_due,
                             .datagrams_in = host->net->datagrams_in,
                             .stats = host->stats,
                             .ticks = *record};
    text_clean(copy->name, sizeof copy->name, host->config.name);
    text_clean(copy->map, sizeof copy->map, world_map(game)->title);
    measure_round_trips(copy, host);
}

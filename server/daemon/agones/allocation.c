#include "server/daemon/agones/allocation.h"

#include "common/program/log.h"
#include "server/core/rounds/rounds.h"
#include "server/daemon/agones/reservations.h"

/* While it waited, the server may have played on to any round, or to a round's last second. */
static void begin(allocation *allocation, server *server) {
    log_info("Agones: allocated");
    rounds_begin(server->rounds, 0);
    server_follow_match(server);
    *allocation = (struct allocation){.begun = true, .attended_at = server->sessions->clock.now};
}

const char *allocation_follow(allocation *allocation, server *server) {
    if (!allocation->begun)
        begin(allocation, server);
    if (!allocation->decided && rounds_world(server->rounds)->match.phase == PHASE_RESULTS)
        allocation->decided = server->rounds->match->began;
    /* Delayed spectators have yet to see the end. */
    bool awaited = allocation->decided && server->rounds->delayed && server->rounds->spectators > 0;
    if (allocation->decided &&
        (awaited ? server->rounds->delayed->match : server->rounds->match)->began >
            allocation->decided)
        return "the match is over";

    if (server->rounds->players > 0)
        allocation->attended_at = server->sessions->clock.now;
    double patience = server->config.agones_idle_time;
    double idle = server->sessions->clock.now - allocation->attended_at -
                  (awaited ? (double)delayed_match_delay(server->rounds->delayed) / TICK_HZ : 0);
    return patience > 0 && idle >= patience ? "nobody is playing" : NULL;
}

bool allocation_is_closing(const allocation *allocation, const server *server) {
    const match_state *state = &rounds_world(server->rounds)->match;
    bool last_seconds = state->phase == PHASE_PLAYING && state->seconds_left > 0 &&
                        state->seconds_left <= RESERVATION_SECONDS;
    double patience = server->config.agones_idle_time;
    bool deserted =
        patience > 0 && server->rounds->players == 0 &&
        server->sessions->clock.now + RESERVATION_SECONDS >= allocation->attended_at + patience;
    return allocation->decided || last_seconds || deserted;
}

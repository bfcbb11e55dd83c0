#include "server/daemon/agones/allocation.h"

#include "common/program/log.h"
#include "server/core/rounds/rounds.h"
#include "server/daemon/agones/reservations.h"

/* While it waited, the server may have played on to any round, or to a round's last second. */
static void begin(allocation *hire, server *server) {
    log_info("Agones: allocated");
    rounds_begin(server, 0,
                 rotation_entry_mode(&server->rotation.entries.items[0], &server->config));
    *hire = (allocation){.begun = true, .attended_at = server->now};
}

const char *allocation_follow(allocation *allocation, server *server) {
    if (!allocation->begun)
        begin(allocation, server);
    if (!allocation->decided && server->match->world->match.phase == PHASE_RESULTS)
        allocation->decided = server->match->began;
    /* Delayed spectators have yet to see the end. */
    bool awaited = allocation->decided && server->delayed && server->spectators > 0;
    if (allocation->decided &&
        (awaited ? server->delayed->match : server->match)->began > allocation->decided)
        return "the match is over";

    if (server->players > 0)
        allocation->attended_at = server->now;
    double patience = server->config.agones_idle_time;
    double idle =
        server->now - allocation->attended_at - (awaited ? server->config.spectator_delay : 0);
    return patience > 0 && idle >= patience ? "nobody is playing" : NULL;
}

bool allocation_is_closing(const allocation *allocation, const server *server) {
    const match_state *state = &server->match->world->match;
    bool last_seconds = state->phase == PHASE_PLAYING && state->seconds_left > 0 &&
                        state->seconds_left <= RESERVATION_SECONDS;
    double patience = server->config.agones_idle_time;
    bool deserted = patience > 0 && server->players == 0 &&
                    server->now + RESERVATION_SECONDS >= allocation->attended_at + patience;
    return allocation->decided || last_seconds || deserted;
}

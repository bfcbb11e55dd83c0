#include "server/daemon/agones/allocation.h"

#include "common/program/log.h"
#include "server/core/rounds/rounds.h"
#include "server/daemon/agones/reservations.h"

/* While it waited, the server may have played on to any round, or to a round's last second. */
static void begin(allocation *hire, server *host) {
    log_info("Agones: allocated");
    rounds_begin(host, 0, rotation_entry_mode(&host->rounds.entries.items[0], &host->config));
    *hire = (allocation){.begun = true, .attended_at = host->now};
}

const char *allocation_follow(allocation *hire, server *host) {
    if (!hire->begun)
        begin(hire, host);
    if (!hire->decided && host->play->game->match.phase == PHASE_RESULTS)
        hire->decided = host->play->began;
    /* Delayed spectators have yet to see the end. */
    bool awaited = hire->decided && host->late && host->spectators > 0;
    if (hire->decided && (awaited ? host->late->play : host->play)->began > hire->decided)
        return "the match is over";

    if (host->players > 0)
        hire->attended_at = host->now;
    double patience = host->config.agones_idle_time;
    double idle = host->now - hire->attended_at - (awaited ? host->config.spectator_delay : 0);
    return patience > 0 && idle >= patience ? "nobody is playing" : NULL;
}

bool allocation_is_closing(const allocation *hire, const server *host) {
    const match_state *state = &host->play->game->match;
    bool last_seconds = state->phase == PHASE_PLAYING && state->seconds_left > 0 &&
                        state->seconds_left <= RESERVATION_SECONDS;
    double patience = host->config.agones_idle_time;
    bool deserted = patience > 0 && host->players == 0 &&
                    host->now + RESERVATION_SECONDS >= hire->attended_at + patience;
    return hire->decided || last_seconds || deserted;
}

/* Those who have left lately. They can come back after an outage, they can still be banned, and
 * their kicks and mutes outlast their connections. */
#ifndef SERVER_CORE_SESSIONS_DEPARTURES_H
#define SERVER_CORE_SESSIONS_DEPARTURES_H

#include "common/net/message.h"
#include "server/core/names.h"
#include "server/game/roster.h"

enum {
    DEPARTURES_MAX = 4096,
    RETURN_SECONDS = 75, /* A client tries for a minute. */
    KICK_SECONDS = 60,
    EVENING_SECONDS = 6 * 3600, /* Someone who is away for longer starts again with no wins. */
    IGNORED_MAX = 64,
};

typedef struct ignore_list {
    uint64_t items[IGNORED_MAX]; /* Each is a hash of a name and an address. */
    int count;
} ignore_list;

/* How a player stood when its character was taken out of a match. */
typedef struct player_record {
    int32_t began; /* This names the match. */
    standing standing;
    int32_t kills;
    player_waits waits;
    module_set modules;
} player_record;

typedef struct departure {
    int64_t number; /* It is 0 once the client is back. */
    uint32_t address;
    bool behind_proxy;
    player_name name;
    double left_at;
    bool expected; /* Its connection failed, so its ticket will bring it back as it was. */
    bool kicked, muted;
    bool mute_passed_on; /* Someone under another name has come from its address, and was muted. */

    ticket ticket;
    player_record record;
    bool played; /* It had a player's place, and not a spectator's. */
    bool administers;
    ignore_list ignored;
    int32_t wins;
} departure;

/* A ring, in which the earliest are forgotten. All zero is empty. */
typedef struct departures {
    LIST(departure) kept;
    int next;
} departures;

void departures_add(departures *departures, const departure *departure);
/* Takes out the one that may come back with this ticket. */
bool departures_claim(departures *departures, const ticket *ticket, double now, departure *found);

/* Hands a newcomer the record of whoever last left its address under its name, so that quitting and
 * joining again changes no score. That of someone in an outage is kept for its ticket. */
player_record departures_take_record(departures *departures, uint32_t address,
                                     const player_name *name, double now);

/* Hands a newcomer the wins of whoever has left its address under its name this evening. */
int32_t departures_take_wins(departures *departures, uint32_t address, const player_name *name,
                             double now);

/* For how many more seconds a kick keeps out a newcomer, or 0. It holds for the whole address, but
 * on loopback, where the host's own programs are, and behind a proxy, only for the name. */
double departures_kick_left(const departures *departures, uint32_t address, const player_name *name,
                            double now);
/* Whether a newcomer is taken for a muted client who has left its address: the one with its name
 * or, once for each who has left and was not behind a proxy, one with any other. */
bool departures_pass_on_mute(departures *departures, uint32_t address, const player_name *name);

/* A blank ticket matches nothing. */
bool tickets_match(const ticket *a, const ticket *b);

static inline bool departure_may_return(const departure *departure, double now) {
    return departure->expected && now < departure->left_at + RETURN_SECONDS;
}

#endif

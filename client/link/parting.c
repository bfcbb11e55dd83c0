#include "client/link/parting.h"

#include "common/net/protocol.h"

static const char *const explanations[FAREWELL_COUNT] = {
    [FAREWELL_TIMED_OUT] = "stopped answering; check your network, and that it is still running",
    [FAREWELL_FULL] = "is full; try again later, or watch with orbyard --spectate",
    [FAREWELL_SHUTDOWN] = "has shut down",
    [FAREWELL_BAD_MESSAGE] = "could not understand this program; update both to one release",
    [FAREWELL_TOO_SLOW] = "gave up waiting for this program; check your network, and join again",
    [FAREWELL_FLOODING] = "was sent too much too quickly, and closed the connection",
    [FAREWELL_PASSWORD] =
        "needs the right password; type it in the join menu, or set ORBYARD_PASSWORD",
    [FAREWELL_GUESSING] = "has had too many wrong passwords; wait a minute, and try again",
    [FAREWELL_KICKED] = "has kicked you out",
    [FAREWELL_BANNED] = "has banned your address",
    [FAREWELL_NO_WATCHING] = "has no place for a spectator; try again later, or join as a player",
    [FAREWELL_GAVE_WAY] =
        "is full, and gave your place to someone else, because your address has so many",
    [FAREWELL_TOO_MANY] =
        "has too many connections from your address; its host can raise --max-per-address",
};

void parting_explain(problem *why, const char *address, uint32_t code, bool had_connected) {
    uint32_t reason = farewell_reason(code), version = farewell_version(code);
    if (code == 0 && !had_connected)
        problem_set(why,
                    "no answer from %s; check the address and the port, that the server is "
                    "running, and that no firewall blocks UDP",
                    address);
    else if (code != 0 && (reason == FAREWELL_WRONG_VERSION || version != PROTOCOL_VERSION))
        problem_set(why,
                    "the server at %s runs another version of Orbyard (protocol %u, and this is "
                    "%d); update the older one",
                    address, version, PROTOCOL_VERSION);
    else
        problem_set(why, "the server at %s %s", address,
                    reason < FAREWELL_COUNT && explanations[reason] ? explanations[reason]
                                                                    : "closed the connection");
}

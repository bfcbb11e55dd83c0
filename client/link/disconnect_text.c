#include "client/link/disconnect_text.h"

#include "common/net/protocol.h"

static const char *const explanations[DISCONNECT_COUNT] = {
    [DISCONNECT_TIMED_OUT] = "stopped answering; check your network, and that it is still running",
    [DISCONNECT_FULL] = "is full; try again later, or watch as a spectator",
    [DISCONNECT_SHUTDOWN] = "has shut down",
    [DISCONNECT_BAD_MESSAGE] = "could not understand this program; update both to one release",
    [DISCONNECT_TOO_SLOW] = "gave up waiting for this program; check your network, and join again",
    [DISCONNECT_FLOODING] = "was sent too much too quickly, and closed the connection",
    [DISCONNECT_PASSWORD] =
        "needs the right password; type it in the join menu, or set ORBYARD_PASSWORD",
    [DISCONNECT_GUESSING] = "has had too many wrong passwords; wait a minute, and try again",
    [DISCONNECT_KICKED] = "has kicked you out",
    [DISCONNECT_BANNED] = "has banned you",
    [DISCONNECT_NO_WATCHING] = "has no place for a spectator; try again later, or join as a player",
    [DISCONNECT_GAVE_WAY] =
        "is full, and gave your place to someone else, because your address has so many",
    [DISCONNECT_TOO_MANY] =
        "has too many connections from your address; its host can raise --max-per-address",
};

void disconnect_explain(net_client_status *status, const char *address, uint32_t code,
                        bool had_connected) {
    problem *why = &status->reason;
    uint32_t reason = disconnect_code_reason(code), version = disconnect_code_version(code);
    if (code == 0 && !had_connected)
        problem_set(why,
                    "no answer from %s; check the address and the port, that the server is "
                    "running, and that no firewall blocks it",
                    address);
    else if (code != 0 && (reason == DISCONNECT_WRONG_VERSION || version != PROTOCOL_VERSION))
        problem_set(why,
                    "the server at %s runs another version of Orbyard (protocol %u, and this is "
                    "%d); update the older one",
                    address, version, PROTOCOL_VERSION);
    else
        problem_set(why, "%s at %s %s", *status->server_name ? status->server_name : "the server",
                    address,
                    reason < DISCONNECT_COUNT && explanations[reason] ? explanations[reason]
                                                                      : "closed the connection");
}

net_client_refusal disconnect_refusal(uint32_t code) {
    if (code == disconnect_code(DISCONNECT_FULL) || code == disconnect_code(DISCONNECT_GAVE_WAY))
        return NET_CLIENT_FULL;
    if (code == disconnect_code(DISCONNECT_SHUTDOWN))
        return NET_CLIENT_SHUT_DOWN;
    return code == disconnect_code(DISCONNECT_KICKED) || code == disconnect_code(DISCONNECT_BANNED)
               ? NET_CLIENT_TURNED_AWAY
               : NET_CLIENT_OTHER_REASON;
}

#include "server/daemon/status_responder.h"

#include "common/base/rng.h"
#include "common/base/text.h"
#include "common/net/protocol.h"
#include "common/os/process.h"

static const rate own_replies = {STATUS_RESPONDER_OWN_RATE, .burst = 2 * STATUS_RESPONDER_OWN_RATE},
                  all_replies = {STATUS_RESPONDER_ALL_RATE, .burst = 2 * STATUS_RESPONDER_ALL_RATE};

/* An address that is over its own limit uses up nothing of the others'. */
static bool may_answer(status_responder *responder, uint32_t asker) {
    double now = responder->server->sessions->clock.now;
    rate_limit *own =
        &responder->by_address[rng_mix(responder->salt + asker) % STATUS_RESPONDER_BUCKETS];
    return (address_is_loopback(asker) || rate_limit_allows(own, own_replies, now)) &&
           rate_limit_allows(&responder->all, all_replies, now);
}

size_t status_responder_answer(void *context, uint32_t asker, uint64_t token,
                               uint8_t reply[STATUS_QUERY_SIZE]) {
    status_responder *responder = context;
    const server *server = responder->server;
    if (!server->config.listed || !may_answer(responder, asker))
        return 0;
    server_status facts = {.instance = responder->instance,
                           .protocol = PROTOCOL_VERSION,
                           .players = (uint16_t)server->rounds->players,
                           .places = (uint16_t)server->config.max_players,
                           .bots = (uint16_t)server->rounds->bots.all.count,
                           .spectators = (uint16_t)server->rounds->spectators,
                           .needs_password = *server->config.password != '\0'};
    text_clean(facts.name, sizeof facts.name, server->config.name);
    text_clean(facts.map, sizeof facts.map, hosted_map_map(server->rounds->match->map)->title);
    text_clean(facts.mode, sizeof facts.mode, rounds_world(server->rounds)->mode->info.name);
    return status_write_reply(token, &facts, reply);
}

void status_responder_attach(status_responder *responder, transport *net) {
    *responder = (status_responder){.instance = process_fresh_seed(), .salt = process_fresh_seed()};
    udp_answer_queries(net, status_responder_answer, responder);
}

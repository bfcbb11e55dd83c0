#include "server/daemon/status_responder.h"

#include "common/base/rng.h"
#include "common/base/text.h"
#include "common/net/protocol.h"
#include "common/os/process.h"

static const rate own_replies = {STATUS_RESPONDER_OWN_RATE, .burst = 2 * STATUS_RESPONDER_OWN_RATE},
                  all_replies = {STATUS_RESPONDER_ALL_RATE, .burst = 2 * STATUS_RESPONDER_ALL_RATE};

/* An address that is over its own limit uses up nothing of the others'. */
static bool may_answer(status_responder *crier, uint32_t asker) {
    double now = crier->host->now;
    rate_limit *own = &crier->by_address[rng_mix(crier->salt + asker) % STATUS_RESPONDER_BUCKETS];
    return (address_is_loopback(asker) || rate_limit_allows(own, own_replies, now)) &&
           rate_limit_allows(&crier->all, all_replies, now);
}

size_t status_responder_answer(void *context, uint32_t asker, uint64_t token,
                               uint8_t reply[STATUS_QUERY_SIZE]) {
    status_responder *crier = context;
    const server *host = crier->host;
    if (!host->config.listed || !may_answer(crier, asker))
        return 0;
    server_status facts = {.instance = crier->instance,
                           .protocol = PROTOCOL_VERSION,
                           .players = (uint16_t)host->players,
                           .places = (uint16_t)host->config.max_players,
                           .bots = (uint16_t)host->bots.all.count,
                           .spectators = (uint16_t)host->spectators,
                           .needs_password = *host->config.password != '\0'};
    text_clean(facts.name, sizeof facts.name, host->config.name);
    text_clean(facts.map, sizeof facts.map, hosted_map_map(host->play->place)->title);
    text_clean(facts.mode, sizeof facts.mode, host->play->game->mode->name);
    return status_write_reply(token, &facts, reply);
}

void status_responder_attach(status_responder *crier, transport *net) {
    *crier = (status_responder){.instance = process_fresh_seed(), .salt = process_fresh_seed()};
    udp_answer_queries(net, status_responder_answer, crier);
}

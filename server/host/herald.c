#include "server/host/herald.h"

#include "common/base/process.h"
#include "common/base/rng.h"
#include "common/base/text.h"
#include "common/net/protocol.h"

static const rate own_replies = {HERALD_OWN_RATE, .burst = 2 * HERALD_OWN_RATE},
                  all_replies = {HERALD_ALL_RATE, .burst = 2 * HERALD_ALL_RATE};

/* An address that is over its own limit uses up nothing of the others'. */
static bool may_answer(herald *crier, uint32_t asker) {
    double now = crier->host->now;
    rate_limit *own = &crier->by_address[rng_mix(crier->salt + asker) % HERALD_BUCKETS];
    return (address_is_loopback(asker) || rate_limit_allows(own, own_replies, now)) &&
           rate_limit_allows(&crier->all, all_replies, now);
}

size_t herald_answer(void *context, uint32_t asker, uint64_t token,
                     uint8_t reply[STATUS_QUERY_SIZE]) {
    herald *crier = context;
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
    text_clean(facts.map, sizeof facts.map, venue_map(host->play->place)->title);
    text_clean(facts.mode, sizeof facts.mode, host->play->game->mode->name);
    return status_write_reply(token, &facts, reply);
}

void herald_attach(herald *crier, transport *net) {
    *crier = (herald){.instance = process_fresh_seed(), .salt = process_fresh_seed()};
    udp_answer_queries(net, herald_answer, crier);
}

#include "tests/support/crowd.h"

#include <math.h>

#include "common/map/generator.h"
#include "common/net/secure_transport.h"
#include "tests/support/memory_link.h"
#include "tests/support/trust.h"

/* Keys differ from run to run, so what is sent is hashed above the encryption. */
static uint64_t opened_hash;
static bool (*poll_securely)(transport *net, double now, transport_event *event);

static bool poll_and_hash(transport *net, double now, transport_event *event) {
    bool arrived = poll_securely(net, now, event);
    for (size_t i = 0; arrived && event->type == TRANSPORT_RECEIVED && i < event->size; i++)
        opened_hash = opened_hash * 1099511628211U + event->data[i] + 1;
    return arrived;
}

static transport *call(connector *self, problem *why) {
    (void)why;
    transport *net = secure_transport_connect(
        memory_link_connect(((crowd *)self)->link, PROTOCOL_GREETING), trust_anyone, NULL);
    poll_securely = net->poll;
    net->poll = poll_and_hash;
    return net;
}

static server *host(transport *link, int players, int threads) {
    static const char *const endless[] = {"score_limit=0", "time_limit=0", "warmup_time=0"};
    key_pair identity = key_pair_create();
    server_def def = {secure_transport_listen(link, &identity), .config = config_default()};
    def.config.max_players = players;
    def.config.threads = threads;
    def.config.seed = def.config.max_per_address = 0;
    for (int i = 0; i < COUNT_OF(endless); i++)
        if (!config_assign(&def.config, endless[i], &(problem){""}))
            abort();
    int side = (int)round(256 * sqrt(players / 1000.0));
    tilemap map = generator_arena(side, side, 1);
    LIST_PUSH(def.rounds.rotation.entries,
              (rotation_entry){.map = hosted_map_create(&map), .mode = CONFIG_AUTOMATIC});
    tilemap_free(&map);
    return server_create(&def);
}

crowd *crowd_create(int players, int threads) {
    crowd *self = NEW(crowd);
    self->connector.call = call;
    self->link = memory_link_listen(players + SPARE_PEERS);
    self->server = host(self->link, players, threads);
    for (int i = 0; i < players; i++) {
        char name[NAME_SIZE];
        brain_name(i, name);
        net_client_def def = {&self->connector, "", name, .bot = true, .store = &self->maps};
        LIST_PUSH(self->members,
                  (crowd_member){net_client_create(&def, 0),
                                 brain_create(BRAIN_HUNTER, SKILL_NORMAL, (uint64_t)i)});
    }
    return self;
}

void crowd_destroy(crowd *self) {
    for (int i = 0; i < self->members.count; i++)
        net_client_destroy(self->members.items[i].client);
    server_destroy(self->server);
    free(self->members.items);
    free(self);
}

void crowd_tick_server(crowd *self) {
    server_tick(self->server, (double)++self->ticks / TICK_HZ);
}

uint64_t crowd_update_clients(crowd *self) {
    opened_hash = 0;
    for (int i = 0; i < self->members.count; i++) {
        crowd_member *each = &self->members.items[i];
        if (!each->client)
            continue;
        net_client_update(each->client, (double)self->ticks / TICK_HZ);
        if (!net_client_get_news(each->client)->has_snapshot)
            continue;
        input next = brain_think(&each->brain, net_client_view(each->client));
        net_client_steer(each->client, &next);
    }
    return opened_hash;
}

int crowd_count_playing(const crowd *self) {
    int count = 0;
    for (int i = 0; i < self->members.count; i++) {
        const net_client *client = self->members.items[i].client;
        count += client && net_client_get_status(client)->stage == NET_CLIENT_PLAYING;
    }
    return count;
}

int64_t crowd_snapshot_errors(const crowd *self) {
    int64_t count = 0;
    for (int i = 0; i < self->members.count; i++)
        if (self->members.items[i].client)
            count += net_client_get_status(self->members.items[i].client)->snapshot_errors;
    return count;
}

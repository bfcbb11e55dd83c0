/* For web_bench.py and the tests: hunters that join through WebSockets as the page does, or through
 * UDP for comparison. It prints "playing" when all are, and why any was disconnected. */
#include <stdio.h>

#include "client/link/client_world.h"
#include "client/link/net_client.h"
#include "client/udp/udp_connector.h"
#include "common/ai/brain.h"
#include "common/os/process.h"
#include "common/program/options.h"
#include "common/program/stats.h"
#include "tests/support/web_connector.h"

typedef struct hunter {
    web_connector web;
    net_client *client;
    const net_client_status *status;
    brain brain;
    bool has_closed;
} hunter;

static void play(hunter *self, bool traces) {
    web_connector_receive(&self->web);
    net_client_update(self->client, process_now());
    if (self->status->stage == NET_CLIENT_CLOSED && !self->has_closed) {
        self->has_closed = true;
        printf("closed: %s\n", self->status->reason.text);
    }
    if (self->status->stage != NET_CLIENT_PLAYING ||
        !net_client_get_news(self->client)->has_snapshot)
        return;
    if (traces)
        printf("at %.4f tick %d snapshots %d\n", process_now(),
               net_client_world(self->client)->latest.frame->tick, (int)self->status->snapshots);
    input next = brain_think(&self->brain, net_client_view(self->client));
    net_client_steer(self->client, &next);
    net_client_answer(self->client);
}

static void play_until_stopped(hunter *hunters, int count, bool traces) {
    bool has_announced = false;
    for (int closed = 0; closed < count && !process_should_stop();) {
        double next = process_now() + 1.0 / TICK_HZ;
        int playing = closed = 0;
        for (hunter *each = hunters; each < hunters + count; each++) {
            play(each, traces);
            playing += each->status->stage == NET_CLIENT_PLAYING;
            closed += each->has_closed;
        }
        if (playing == count && !has_announced)
            has_announced = puts("playing") >= 0;
        fflush(stdout);
        process_sleep_until(next);
    }
}

static bool report(const hunter *hunters, int count, const char *file) {
    int64_t snapshots = 0, errors = 0, closed = 0;
    for (int i = 0; i < count; i++) {
        snapshots += hunters[i].status->snapshots;
        errors += hunters[i].status->snapshot_errors;
        closed += hunters[i].has_closed;
    }
    cJSON *stats = cJSON_CreateObject();
    stats_add_count(stats, "snapshots", snapshots);
    stats_add_count(stats, "snapshot_errors", errors);
    stats_add_count(stats, "closed", closed);
    return stats_save(stats, file);
}

int main(int argc, const char **argv) {
    static map_store maps;
    static udp_connector udp;
    web_connector web = web_connector_to(0);
    net_client_def def = {.address = "the test's", .name = "guest", .bot = true, .store = &maps};
    int count = 1;
    const char *native = NULL, *file = NULL;
    bool traces = false;
    const option options[] = {
        {"port", "N", "of --web, on loopback", .integer = &web.port, .high = UINT16_MAX},
        {"native", "HOST:PORT", "join this through UDP instead", .text = &native},
        {"from", "ADDRESS", "the loopback address to call from", .text = &web.from},
        {"path", "PATH", "of the WebSocket", .text = &web.path},
        {"headers", "LINES", "of the handshake, with Host", .text = &web.headers},
        {"count", "N", "of hunters", .integer = &count, .high = TRANSPORT_PEERS_MAX},
        {"name", "NAME", "for them all", .text = &def.name},
        {"password", "TEXT", "the server's", .text = &def.password},
        {"trace", NULL, "print when each snapshot came", .flag = &traces},
        {"stats", "FILE", "for the report", .text = &file}};
    options_parse(&(options_def){"web_crowd", "[OPTION...]", options, COUNT_OF(options)}, argc,
                  argv);
    process_catch_signals();
    problem why;
    if (native && !udp_connector_open(&udp, native, &why))
        options_reject("%s", why.text);
    hunter *hunters = NEW_ARRAY(hunter, count);
    for (int i = 0; i < count; i++) {
        hunters[i].web = web;
        hunters[i].brain = brain_create(BRAIN_HUNTER, SKILL_NORMAL, (uint64_t)i);
        def.server = native ? &udp.secure.connector : &hunters[i].web.connector;
        hunters[i].client = net_client_create(&def, process_now());
        hunters[i].status = net_client_get_status(hunters[i].client);
    }
    play_until_stopped(hunters, count, traces);
    bool saved = report(hunters, count, file);
    for (int i = 0; i < count; i++)
        net_client_destroy(hunters[i].client);
    free(hunters);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}

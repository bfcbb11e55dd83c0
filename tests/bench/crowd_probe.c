/* For scale_bench.py: players that stroll through a crowd, and report as JSON how well their
 * snapshots told them of it. */
#include <stdio.h>

#include "common/base/angle.h"
#include "common/base/rng.h"
#include "common/net/input_packet.h"
#include "common/net/message.h"
#include "common/net/protocol.h"
#include "common/net/secure_transport.h"
#include "common/net/snapshot_codec.h"
#include "common/os/process.h"
#include "common/program/options.h"
#include "common/program/stats.h"
#include "common/udp/udp.h"
#include "tests/support/trust.h"

enum { PROBES = 16, VOLLEY_SLOTS = 1 << 16, NEAR = 6 * FIXED_ONE, INPUT_LEAD = 4 };

typedef struct sighting {
    int32_t volley, birth, told; /* `told` is the tick of the first snapshot that had it. */
} sighting;

typedef struct probe {
    transport *net;
    snapshot_history history;
    int32_t tick;
    input stroll;
    sighting sightings[VOLLEY_SLOTS];
} probe;

static struct {
    int64_t largest, near, near_fresh;
    int64_t hits, forewarned, point_blank;
} tally;

static void count_hit(const probe *self, const event *hit) {
    const sighting *seen = &self->sightings[hit->volley % VOLLEY_SLOTS];
    bool known = seen->volley == hit->volley;
    tally.hits++;
    tally.forewarned += known && seen->told < hit->tick;
    /* It was fired after the last snapshot before the hit, so none could have had it. */
    tally.point_blank +=
        known && seen->birth > seen->told - TICKS_PER_SNAPSHOT && seen->told >= hit->tick;
}

static void study(probe *self, const parsed_snapshot *parsed) {
    const snapshot *frame = parsed->frame;
    const own_state *own = &frame->head.own;
    for (int i = 0; i < parsed->volleys.count; i++) {
        const volley *volley = &parsed->volleys.items[i];
        sighting *seen = &self->sightings[volley->id % VOLLEY_SLOTS];
        if (seen->volley != volley->id)
            *seen = (sighting){volley->id, volley->birth, frame->tick};
    }
    for (const event *each = parsed->events.items;
         each < parsed->events.items + parsed->events.count; each++)
        if (each->type == EVENT_HIT && each->volley && each->subject == own->standing.id &&
            each->tick > self->tick)
            count_hit(self, each);
    for (int i = 0; i < frame->entities.count; i++) {
        bool near = vec2_within(frame->entities.items[i].pose.position, own->pose.position, NEAR);
        tally.near += near;
        tally.near_fresh += near && !parsed->stale[i];
    }
    self->tick = frame->tick;
}

static void answer(probe *self, rng *rng) {
    if (rng_percent(rng, 5))
        self->stroll.move = angle_vector(rng_below(rng, ANGLE_TURN), MOVE_FULL);
    input_packet packet = {.acknowledged = self->tick,
                           .first_tick = self->tick + INPUT_LEAD,
                           .count = 2,
                           .inputs = {self->stroll, self->stroll}};
    uint8_t buffer[INPUT_PACKET_SIZE_MAX];
    self->net->send(self->net, 0, CHANNEL_DATAGRAM, buffer, input_packet_write(&packet, buffer));
}

static void take(probe *self, const transport_event *event, rng *rng) {
    static parsed_snapshot parsed;
    message received;
    if (event->type == TRANSPORT_CONNECTED) {
        message_send(self->net, 0,
                     &(message){MESSAGE_HELLO, .hello = {.bot = true, .name = "probe"}});
    } else if (event->type != TRANSPORT_RECEIVED) {
        return;
    } else if (event->channel == CHANNEL_RELIABLE) {
        if (message_read(event->data, event->size, &received) && received.type == MESSAGE_WELCOME)
            message_send(self->net, 0,
                         &(message){MESSAGE_READY, .progress = {received.welcome.first_tick, 0}});
    } else if (snapshot_read(&self->history, self->tick, event->data, event->size, &parsed) ==
               SNAPSHOT_READ) {
        tally.largest = int_max((int32_t)tally.largest, (int32_t)event->size);
        study(self, &parsed);
        answer(self, rng);
    }
}

int main(int argc, const char **argv) {
    static probe probes[PROBES];
    int port = DEFAULT_PORT;
    const char *file = NULL;
    const option options[] = {
        {"port", "N", "of the server on loopback", .integer = &port, .high = UINT16_MAX},
        {"stats", "FILE", "for the report", .text = &file}};
    options_parse(&(options_def){"crowd_probe", "[OPTION...]", options, COUNT_OF(options)}, argc,
                  argv);
    process_catch_signals();
    udp_address address;
    problem why;
    udp_resolve("127.0.0.1", port, &address, &why);
    for (int i = 0; i < PROBES; i++)
        probes[i].net = secure_transport_connect(udp_connect(address, PROTOCOL_GREETING, &why),
                                                 trust_anyone, NULL);

    rng rng = {1};
    while (!process_should_stop()) {
        transport_event event;
        for (probe *each = probes; each < probes + PROBES; each++)
            while (each->net->poll(each->net, process_now(), &event))
                take(each, &event, &rng);
        process_sleep_until(process_now() + 1.0 / TICK_HZ);
    }

    cJSON *stats = cJSON_CreateObject();
    stats_add_count(stats, "largest", tally.largest);
    stats_add_count(stats, "near", tally.near);
    stats_add_count(stats, "near_fresh", tally.near_fresh);
    stats_add_count(stats, "hits", tally.hits);
    stats_add_count(stats, "forewarned", tally.forewarned);
    stats_add_count(stats, "point_blank", tally.point_blank);
    return stats_save(stats, file) ? EXIT_SUCCESS : EXIT_FAILURE;
}

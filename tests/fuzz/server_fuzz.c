/* Hostile clients against the server, while an honest one must play on. The input is a script of
 * raw bytes, and of well-formed packets that make no sense. */
#include "common/net/input_packet.h"
#include "tests/support/fuzz.h"
#include "tests/support/records.h"
#include "tests/support/sim_match.h"

enum { ATTACKERS = 4 };

static bit_reader script;
static rng stirring;

static int32_t choose(int bits) {
    return (int32_t)bits_read(&script, bits);
}

static int32_t near_tick(void) {
    int32_t way = choose(3);
    return way == 7
               ? TICK_MAX - choose(5)
               : int_max(rounds_world(sim.server->rounds)->tick + (choose(4) - 8) * (1 << way), 0);
}

static void send_inputs(transport *net) {
    input_packet packet = {.camera.x = choose(1) ? POSITION_MAX : 0};
    packet.acknowledged = near_tick();
    packet.watched = choose(4);
    packet.first_tick = near_tick();
    packet.count = int_min(choose(5), PACKET_INPUTS_MAX);
    for (int i = 0; i < packet.count; i++) {
        packet.inputs[i] = (input){.goal = {i % 8, i % 5}, .target = rng_below(&stirring, 12)};
        records_randomize(&input_schema, &packet.inputs[i], 50, &stirring);
    }
    uint8_t buffer[INPUT_PACKET_SIZE_MAX];
    size_t size = input_packet_write(&packet, buffer);
    if (sim.def.config.lockstep && choose(1))
        message_send(net, 0,
                     &(message){MESSAGE_ANSWER,
                                .progress.first_tick = sim.server->rounds->match->first_tick,
                                .chunk = buffer, .chunk_size = size});
    else
        net->send(net, 0, CHANNEL_DATAGRAM, buffer, size);
}

static void send_message(transport *net, message_type type) {
    message sent = {.type = type};
    if (type == MESSAGE_HELLO) {
        sent.hello.spectator = choose(1);
        sent.hello.bot = choose(1);
        bits_read_bytes(&script, sent.hello.name, (size_t)choose(2));
    } else if (type == MESSAGE_SAY) {
        sent.chat.team_only = choose(1);
        bits_read_bytes(&script, sent.chat.text, (size_t)choose(3));
    } else if (type == MESSAGE_PAUSE) {
        sent.paused = choose(1);
    } else {
        sent.progress.first_tick = sim.server->rounds->match->first_tick + (choose(2) == 3);
        sent.progress.offset = choose(8);
    }
    message_send(net, 0, &sent);
}

static void send_social(transport *net) {
    social_message sent = {.type = (social_type)(choose(2) % SOCIAL_REPORT)};
    records_randomize(&social_schemas[sent.type], &sent, 100, &stirring);
    if (sent.type == SOCIAL_CALLOUT)
        sent.callout.target = choose(4);
    social_message_send(net, 0, sim.server->rounds->match->first_tick, &sent);
}

static void send_raw(transport *net) {
    uint8_t raw[64];
    size_t size = (size_t)choose(6);
    bits_read_bytes(&script, raw, size);
    net->send(net, 0, (channel)choose(1), raw, size);
}

static void act(transport **net) {
    int32_t what = choose(4);
    if (!*net || what == 0) {
        if (*net)
            (*net)->disconnect(*net, 0, (uint32_t)choose(2));
        *net = sim_connect(&sim.link, PROTOCOL_GREETING + (choose(4) == 15));
        if (choose(2) != 3)
            send_message(*net, MESSAGE_HELLO);
        if (choose(2) != 3)
            send_message(*net, MESSAGE_READY);
    } else if (what <= 5) {
        static const message_type types[] = {MESSAGE_HELLO, MESSAGE_FETCH, MESSAGE_READY,
                                             MESSAGE_SAY, MESSAGE_PAUSE};
        send_message(*net, types[what - 1]);
    } else if (what == 6) {
        send_raw(*net);
    } else if (what == 7) {
        send_social(*net);
    } else {
        send_inputs(*net);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    script = bits_reader(data, size);
    stirring = (rng){(uint64_t)choose(8)};
    sim_set_up(NULL);
    sim.def.config.mode = choose(2);
    sim.def.config.max_spectators = 3;
    sim_set("warmup_time=0");
    sim_set("results_time=1");
    sim_set("time_limit=2");
    sim_add_hosted_map(sim_open_floor(8, 5));
    sim.def.config.lockstep = choose(2) == 3;
    sim.def.config.lockstep_timeout = 0.1;
    sim.def.config.max_players = 1; /* So that a lockstep match begins. */
    sim_host();
    sim_client *honest = sim_join("honest");
    sim.server->config.max_players = 3;

    transport *attackers[ATTACKERS] = {0};
    while (!script.failed && sim.link.clients.count < SIM_PEERS) {
        act(&attackers[choose(2)]);
        sim_run((double)choose(2) / TICK_HZ);
    }
    sim_run(0.1);
    assert(honest->status->stage != NET_CLIENT_CLOSED && !honest->status->paused);
    assert(honest->status->snapshot_errors == 0);
    sim_tear_down(NULL);
    return 0;
}

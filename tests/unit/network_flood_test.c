/* A flood that is too slow to be one burst. */
#include "common/net/input_packet.h"
#include "common/net/protocol.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

/* Sends so many a second for ten seconds, and returns how many clients were dropped for it. */
static int64_t dropped_for_sending(int a_second) {
    sim_host();
    transport *net = sim_connect(&sim.link, PROTOCOL_GREETING);
    message_send(net, 0, &(message){MESSAGE_HELLO, .hello.name = "eager"});
    message_send(net, 0,
                 &(message){MESSAGE_READY, .progress = {sim.server->rounds->match->first_tick, 0}});
    uint8_t packet[INPUT_PACKET_SIZE_MAX];
    size_t size = input_packet_write(&(input_packet){0}, packet);
    int sent = 0;
    SIM_FOR(10)
    for (; sent < a_second * sim.link.now; sent++)
        net->send(net, 0, CHANNEL_DATAGRAM, packet, size);
    return sim.server->sessions->stats.departures[DISCONNECT_FLOODING];
}

TEST(two_hundred_packets_a_second_are_borne) {
    assert_int_equal(dropped_for_sending(200), 0);
    assert_int_equal(sim.server->rounds->players, 1);
}

TEST(four_hundred_a_second_are_cut_off) {
    assert_int_equal(dropped_for_sending(400), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(two_hundred_packets_a_second_are_borne),
        SIM_TEST(four_hundred_a_second_are_cut_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

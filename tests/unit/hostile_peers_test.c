/* What the server does about clients that break the rules, while an honest one plays on. */
#include <stdio.h>

#include "common/net/input_packet.h"
#include "common/net/protocol.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

enum { STILL_CONNECTED = -1 };

static sim_client *honest;

static void host(void) {
    sim_host();
    honest = sim_join_as((net_client_def){.name = "honest", .password = sim.def.config.password});
}

static transport *connect_from(const char *address) {
    sim_call_from(address);
    return sim_connect(&sim.link, PROTOCOL_GREETING);
}

static transport *enter_from(const char *address, const char *password) {
    transport *net = connect_from(address);
    message hello = {MESSAGE_HELLO, .hello.name = "rogue"};
    snprintf(hello.hello.password, PASSWORD_SIZE, "%s", password);
    message_send(net, 0, &hello);
    message_send(net, 0,
                 &(message){MESSAGE_READY, .progress = {sim.server->rounds->match->first_tick, 0}});
    return net;
}

static transport *enter(void) {
    transport *net = enter_from("127.0.0.1", "");
    sim_run(0.2);
    return net;
}

static session *newest_session(void) {
    return sim.server->sessions->by_peer[sim.link.clients.count - 1];
}

static entity *newest_character(void) {
    return world_find(rounds_world(sim.server->rounds), newest_session()->character);
}

/* The reason that it was given, a moment from now. */
static int fate_of(transport *net) {
    sim_run(0.05);
    assert_int_equal(honest->status->stage, NET_CLIENT_PLAYING);
    transport_event event;
    while (net->poll(net, sim.link.now, &event))
        if (event.type == TRANSPORT_DISCONNECTED)
            return (int)disconnect_code_reason(event.code);
    return STILL_CONNECTED;
}

static void send_packet(transport *net, const input_packet *packet) {
    uint8_t buffer[INPUT_PACKET_SIZE_MAX];
    net->send(net, 0, CHANNEL_DATAGRAM, buffer, input_packet_write(packet, buffer));
}

static const char *nth_guess(int number) {
    static char text[32];
    snprintf(text, sizeof text, "guess %d", number);
    return text;
}

TEST(only_the_password_lets_a_player_in) {
    sim_set("password=sesame");
    host();
    const char *wrong[] = {"", "sesam", "sesame!", "Sesame"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(fate_of(enter_from("192.0.2.1", wrong[i])), DISCONNECT_PASSWORD);
    assert_int_equal(sim.server->sessions->stats.players_peak, 1);
    sim_join_as((net_client_def){.name = "friend", .password = "sesame"});
}

TEST(after_five_guesses_an_address_must_wait_even_with_the_right_one) {
    sim_set("password=sesame");
    host();
    for (int i = 0; i < 5; i++)
        assert_int_equal(fate_of(enter_from("192.0.2.1", nth_guess(i))), DISCONNECT_PASSWORD);
    enter_from("192.0.2.1", "sesame");
    sim_run(1);
    assert_int_equal(newest_session()->stage, SESSION_GREETING);
    sim_run(1);
    assert_int_equal(newest_session()->stage, SESSION_LOADING);
}

TEST(guessing_from_loopback_is_limited_too_and_locks_out_nobody_else) {
    sim_set("password=sesame");
    host();
    int considered = 0;
    for (int i = 0; i < 60; i++)
        considered += fate_of(enter_from("127.0.0.2", nth_guess(i))) == DISCONNECT_PASSWORD;
    assert_between(considered, 20, 27);
    assert_int_equal(fate_of(enter_from("192.0.2.9", "sesame")), STILL_CONNECTED);
    assert_int_equal(newest_session()->stage, SESSION_LOADING);
}

TEST(one_address_has_only_so_many_connections_but_loopback_has_any_number) {
    sim.def.config.max_per_address = 2;
    host();
    for (int i = 0; i < 4; i++) {
        assert_int_equal(fate_of(enter_from("192.0.2.1", "")),
                         i < 2 ? STILL_CONNECTED : DISCONNECT_TOO_MANY);
        assert_int_equal(fate_of(enter_from("127.0.0.1", "")), STILL_CONNECTED);
    }
}

TEST(silent_connections_take_no_place_and_give_way_to_a_player) {
    sim.def.config.max_players = 2;
    host();
    transport *oldest = connect_from("192.0.2.1");
    sim_run(0.1);
    while (sim.link.clients.count < SIM_PEERS - 1)
        connect_from("192.0.2.1");
    assert_int_equal(fate_of(oldest), DISCONNECT_TOO_SLOW);
    assert_int_equal(fate_of(enter()), STILL_CONNECTED);
    assert_int_equal(sim.server->rounds->players, 2);
    sim_run(5);
    assert_int_equal(sim.server->sessions->all.count, 2);
}

TEST(a_player_who_goes_silent_is_dropped) {
    host();
    transport *rogue = enter();
    sim_run(9);
    assert_int_equal(fate_of(rogue), STILL_CONNECTED);
    sim_run(1);
    assert_int_equal(fate_of(rogue), DISCONNECT_TIMED_OUT);
}

TEST(a_malformed_or_misplaced_message_ends_the_connection) {
    host();
    for (channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        transport *rogue = enter();
        rogue->send(rogue, 0, channel, (const uint8_t *)"\xff\xff\xff", 3);
        assert_int_equal(fate_of(rogue), DISCONNECT_BAD_MESSAGE);
    }
    const message misplaced[] = {
        {.type = MESSAGE_HELLO},
        {.type = MESSAGE_CHAT},
        {MESSAGE_READY, .progress = {sim.server->rounds->match->first_tick, 0}},
        {MESSAGE_FETCH, .progress = {sim.server->rounds->match->first_tick, 0}}};
    for (int i = 0; i < COUNT_OF(misplaced); i++) {
        transport *rogue = enter();
        message_send(rogue, 0, &misplaced[i]);
        assert_int_equal(fate_of(rogue), DISCONNECT_BAD_MESSAGE);
    }
}

TEST(a_flood_is_cut_off) {
    host();
    transport *rogue = enter();
    for (int i = 0; i < 1000; i++)
        send_packet(rogue, &(input_packet){0});
    assert_int_equal(fate_of(rogue), DISCONNECT_FLOODING);
}

TEST(a_torrent_of_chat_reaches_others_as_a_trickle) {
    host();
    transport *rogue = enter();
    SIM_FOR(2)
    if (sim.steps % 4 == 0)
        message_send(rogue, 0, &(message){MESSAGE_SAY, .chat.text = "spam"});
    assert_between(honest->chat.count, 5, 7);
}

TEST(a_client_that_never_acknowledges_costs_no_more_memory_as_time_goes_on) {
    host();
    transport *rogue = enter();
    SIM_FOR(20) if (sim.steps % 8 == 0) send_packet(rogue, &(input_packet){0});
    assert_int_equal(newest_session()->viewer->sent.count, SNAPSHOT_HISTORY);
    assert_int_equal(fate_of(rogue), STILL_CONNECTED);
}

/* Packets of inputs for any ticks, as often as the server will take them. */
static void pester(transport *rogue, input wish, rng *rng) {
    input_packet packet = {.first_tick =
                               rounds_world(sim.server->rounds)->tick + rng_range(rng, -8, 8),
                           .count = rng_range(rng, 1, PACKET_INPUTS_MAX)};
    for (int i = 0; i < packet.count; i++) {
        packet.inputs[i] = wish;
        packet.inputs[i].buttons &= rng_percent(rng, 50) ? BUTTONS_ALL : 0;
    }
    send_packet(rogue, &packet);
}

TEST(no_way_of_sending_inputs_makes_a_character_move_or_fire_faster) {
    enum { SECONDS = 10 };
    sim_add_hosted_map(sim_open_floor(120, 120));
    host();
    transport *rogue = enter();
    entity *self = newest_character();
    vec2 start = cell_centre((cell){2, 2});
    entity_place(self, start);
    rng rng = {1};
    SIM_FOR(SECONDS)
    pester(rogue, (input){.move = {MOVE_FULL, MOVE_FULL}, .buttons = BUTTONS_ALL}, &rng);

    const rules *rules = sim_rules();
    int ticks = SECONDS * TICK_HZ, dashes = ticks / rules->dash_cooldown + 1;
    assert_between(vec2_distance(self->pose.position, start), ticks * rules->walk_speed,
                   ticks * rules->walk_speed + dashes * rules->dash_time * rules->dash_speed);
    assert_between(rounds_world(sim.server->rounds)->volley_ids.last_id, 10,
                   1.0 + (double)ticks / rules->blaster_reload);
}

TEST(a_player_cannot_look_elsewhere_as_a_spectator_does) {
    sim_add_hosted_map(sim_open_floor(120, 20));
    host();
    transport *rogue = enter();
    entity_place(newest_character(), cell_centre((cell){5, 5}));
    sim_place(honest, (cell){110, 5});
    send_packet(rogue,
                &(input_packet){.camera = cell_centre((cell){110, 5}), .watched = sim_id(honest)});
    sim_run(0.2);
    const sent_snapshots *sent = &newest_session()->viewer->sent;
    assert_int_equal(sent->items[sent->count - 1].record->entities.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(only_the_password_lets_a_player_in),
        SIM_TEST(after_five_guesses_an_address_must_wait_even_with_the_right_one),
        SIM_TEST(guessing_from_loopback_is_limited_too_and_locks_out_nobody_else),
        SIM_TEST(one_address_has_only_so_many_connections_but_loopback_has_any_number),
        SIM_TEST(silent_connections_take_no_place_and_give_way_to_a_player),
        SIM_TEST(a_player_who_goes_silent_is_dropped),
        SIM_TEST(a_malformed_or_misplaced_message_ends_the_connection),
        SIM_TEST(a_flood_is_cut_off),
        SIM_TEST(a_torrent_of_chat_reaches_others_as_a_trickle),
        SIM_TEST(a_client_that_never_acknowledges_costs_no_more_memory_as_time_goes_on),
        SIM_TEST(no_way_of_sending_inputs_makes_a_character_move_or_fire_faster),
        SIM_TEST(a_player_cannot_look_elsewhere_as_a_spectator_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

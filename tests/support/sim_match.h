/* The real server and real clients, in one thread, over a simulated link. */
#ifndef TESTS_SUPPORT_SIM_MATCH_H
#define TESTS_SUPPORT_SIM_MATCH_H

#include "client/link/net_client.h"
#include "client/scene/scene.h"
#include "common/ai/brain.h"
#include "server/core/tick.h"
#include "tests/support/sim_link.h"

/* The server ticks on every fourth step. */
enum { SIM_STEP_HZ = 4 * TICK_HZ };

typedef struct sim_client {
    net_client *client; /* NULL once it has left. */
    const net_client_status *status;
    scene scene;
    bool updated, drew; /* In the last step. */
    LIST(event) events;
    LIST(message_chat) chat;

    int steps_a_frame; /* Tests may change these. */
    bool stalled;
    double drift; /* How much too fast its clock runs. */
    brain brain;  /* Used if it has a skill. */
} sim_client;

typedef struct sim_match {
    server_def def; /* A roomy sandbox, for the test to change before sim_host. */
    sim_link link;
    sim_connector line;
    uint32_t addresses[SIM_PEERS]; /* By peer. */
    peer_quality (*wire_quality)(const transport *net, int peer);

    server *server;
    bool server_stalled;
    sim_client clients[SIM_PEERS];
    int client_count;
    int64_t steps;
} sim_match;

/* There is one at a time, made afresh for each SIM_TEST. */
extern sim_match sim;
#define SIM_TEST(name) cmocka_unit_test_setup_teardown(name, sim_set_up, sim_tear_down)
int sim_set_up(void **state);
int sim_tear_down(void **state);

/* Adds a round called "map1", "map2" and so on, and destroys `terrain`. */
void sim_add_hosted_map(terrain *terrain);
terrain *sim_open_floor(int width, int height);
/* A setting or a rule, as "KEY=VALUE". */
void sim_set(const char *assignment);
/* On 30 by 20 cells of open floor, if no map was added. */
void sim_host(void);

/* Connections come from this address from now on, and at first from loopback. */
void sim_call_from(const char *address);
/* `address` is filled in, and `server` if it is NULL. */
sim_client *sim_arrive(net_client_def def);
/* These two wait until it is playing, and any character has spawned. */
sim_client *sim_join_as(net_client_def def);
sim_client *sim_join(const char *name);
void sim_leave(sim_client *client);

/* Always true, for use in a loop's condition. */
bool sim_step(void);
void sim_run(double seconds);
/* Runs the statement after each step of this many seconds. */
#define SIM_FOR(seconds)                                                                           \
    for (double end_ = sim.link.now + (seconds); sim.link.now < end_ && sim_step();)
#define SIM_UNTIL(condition)                                                                       \
    for (double end_ = sim.link.now + 120; !(condition); sim_step())                               \
    assert_true(sim.link.now < end_)

static inline const rules *sim_rules(void) {
    return &rounds_world(sim.server->rounds)->rules;
}

static inline const hosted_map *sim_hosted_map(void) {
    return sim.def.rounds.rotation.entries.items[0].map;
}

/* Types it at the console. */
void sim_command(const char *line);
/* Waits for a second, and returns the last line that the speaker has heard since. */
const char *sim_say(sim_client *speaker, const char *line);
const char *sim_last_heard(const sim_client *client);

entity_id sim_id(const sim_client *client);
/* The server's own. */
entity *sim_character(const sim_client *client);
/* Puts its character there, and lets everyone hear of it. */
void sim_place(const sim_client *client, cell at);
/* Its scenes' events of this type and, unless that is 0, this actor. */
int sim_count(const sim_client *client, event_type type, entity_id actor);

#endif

#include "tests/support/sim_match.h"

#include <arpa/inet.h>
#include <stdio.h>

#include "server/core/commands/commands.h"
#include "tests/support/check.h"
#include "tests/support/terrains.h"

sim_match sim;

int sim_set_up(void **state) {
    (void)state;
    sim = (sim_match){.def.config = config_default(),
                      .line = sim_connector_on(&sim.link, PROTOCOL_GREETING)};
    sim.def.config.mode = MODE_SANDBOX;
    sim.def.config.max_players = sim.def.config.max_spectators = SIM_PEERS;
    sim.def.config.lockstep_timeout = 0;
    sim.def.config.seed = sim.def.config.npcs = sim.def.config.max_per_address = 0;
    sim_call_from("127.0.0.1");
    return 0;
}

int sim_tear_down(void **state) {
    (void)state;
    int64_t snapshot_errors = 0;
    for (sim_client *client = sim.clients; client < sim.clients + sim.client_count; client++) {
        snapshot_errors += client->client ? client->status->snapshot_errors : 0;
        sim_leave(client);
        free(client->events.items);
        free(client->chat.items);
    }
    if (sim.server)
        server_destroy(sim.server);
    else if (!sim.def.net)
        rotation_free(&sim.def.rounds.rotation);
    sim_link_free(&sim.link);
    assert_int_equal(snapshot_errors, 0);
    assert_between(sim.link.largest_datagram, 0, SIM_DATAGRAM_MAX);
    return 0;
}

void sim_add_hosted_map(terrain *terrain) {
    rotation_entry entry = {.map = hosted_map_create(&terrain->map), .mode = CONFIG_AUTOMATIC};
    snprintf(entry.name, sizeof entry.name, "map%d", sim.def.rounds.rotation.entries.count + 1);
    LIST_PUSH(sim.def.rounds.rotation.entries, entry);
    terrain_destroy(terrain);
}

terrain *sim_open_floor(int width, int height) {
    return terrain_random(&(rng){0}, width, height, 0);
}

void sim_set(const char *assignment) {
    problem why;
    assert_true(config_assign(&sim.def.config, assignment, &why));
}

void sim_call_from(const char *address) {
    for (int peer = sim.link.clients.count; peer < SIM_PEERS; peer++)
        sim.addresses[peer] = inet_addr(address);
}

static peer_quality quality_with_address(const transport *net, int peer) {
    peer_quality quality = sim.wire_quality(net, peer);
    quality.address = sim.addresses[peer];
    return quality;
}

void sim_host(void) {
    if (sim.def.rounds.rotation.entries.count == 0)
        sim_add_hosted_map(sim_open_floor(30, 20));
    sim.def.net = sim_listen(&sim.link);
    sim.wire_quality = sim.def.net->quality;
    sim.def.net->quality = quality_with_address;
    sim.server = server_create(&sim.def);
    sim.server->waits_for_maps = true; /* Simulated time would outrun the loader. */
}

sim_client *sim_arrive(net_client_def def) {
    def.server = def.server ? def.server : &sim.line.connector;
    def.address = "yard:7460";
    sim_client *client = &sim.clients[sim.client_count++];
    client->client = net_client_create(&def, sim.link.now);
    client->status = net_client_get_status(client->client);
    client->steps_a_frame = 3;
    return client;
}

sim_client *sim_join_as(net_client_def def) {
    sim_client *client = sim_arrive(def);
    SIM_UNTIL(client->drew && (def.spectator || client->scene.own->state.health > 0));
    return client;
}

sim_client *sim_join(const char *name) {
    return sim_join_as((net_client_def){.name = name});
}

void sim_leave(sim_client *client) {
    net_client_destroy(client->client);
    scene_free(&client->scene);
    client->client = NULL;
}

static void run_frame(sim_client *client) {
    net_client_update(client->client, sim.link.now * (1 + client->drift));
    const net_client_news *news = net_client_get_news(client->client);
    for (int i = 0; i < news->chat.count; i++)
        LIST_PUSH(client->chat, news->chat.items[i]);
    client->drew = client->status->stage == NET_CLIENT_PLAYING;
    if (!client->drew)
        return;
    net_client_fill_scene(client->client, &client->scene);
    for (int i = 0; i < client->scene.event_count; i++)
        LIST_PUSH(client->events, client->scene.events[i]);
    if (client->brain.skill && news->has_snapshot) {
        input next = brain_think(&client->brain, net_client_view(client->client));
        net_client_steer(client->client, &next);
    }
}

bool sim_step(void) {
    sim.link.now = (double)++sim.steps / SIM_STEP_HZ;
    if (sim.server && !sim.server_stalled && sim.steps % (SIM_STEP_HZ / TICK_HZ) == 0)
        server_tick(sim.server, sim.link.now);
    for (int i = 0; i < sim.client_count; i++) {
        sim_client *client = &sim.clients[i];
        client->drew = false;
        client->updated =
            client->client && !client->stalled && (sim.steps + i) % client->steps_a_frame == 0;
        if (client->updated)
            run_frame(client);
    }
    return true;
}

void sim_run(double seconds) {
    for (long left = lround(seconds * SIM_STEP_HZ); left > 0; left--)
        sim_step();
}

void sim_command(const char *line) {
    commands_run(sim.server, NULL, line);
}

const char *sim_say(sim_client *speaker, const char *line) {
    speaker->chat.count = 0;
    net_client_say(speaker->client, line, false);
    sim_run(1);
    return sim_last_heard(speaker);
}

const char *sim_last_heard(const sim_client *client) {
    return client->chat.count > 0 ? client->chat.items[client->chat.count - 1].text : "";
}

entity_id sim_id(const sim_client *client) {
    return client->scene.head.own.standing.id;
}

entity *sim_character(const sim_client *client) {
    entity *found = world_find(rounds_world(sim.server->rounds), sim_id(client));
    assert_non_null(found);
    return found;
}

void sim_place(const sim_client *client, cell at) {
    entity_place(sim_character(client), cell_centre(at));
    sim_character(client)->spawn_count++; /* So that it is no fault of the prediction. */
    sim_run(0.5 + sim.link.conditions.round_trip);
}

int sim_count(const sim_client *client, event_type type, entity_id actor) {
    int count = 0;
    for (int i = 0; i < client->events.count; i++)
        count += client->events.items[i].type == (int32_t)type &&
                 (actor == 0 || client->events.items[i].actor == actor);
    return count;
}

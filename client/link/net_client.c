#include "client/link/net_client.h"

#include <math.h>

#include "client/link/client_world.h"
#include "client/link/disconnect_text.h"
#include "client/link/live_scene.h"
#include "client/link/lockstep.h"
#include "client/maps/map_download.h"
#include "common/base/text.h"

enum { PACKETS_PER_UPDATE = 256 }; /* A flood must not keep an update from ending. */

struct net_client {
    connection connection;
    net_client_status status;
    net_client_news news;
    social_link social;
    double local; /* The client's own time in ticks, which stands still during a pause. */

    map_store own_store; /* It is used unless the client was given a store to share. */
    message_welcome welcome;
    map_download download;
    client_world *world; /* It is NULL until the map has arrived. */

    input_latch latch;
    client_lockstep lockstep;
    double sent_period; /* One input packet is sent for each period of TICKS_PER_SNAPSHOT. */

    /* These say where a spectator looks. */
    entity_id watched;
    vec2 camera;
    cell reach;
    bool has_camera;

    view view;
    live_scene *live_scene; /* It is NULL until a scene is first filled, so bots have none. */
};

static void send_map_request(void *connection, const message *request) {
    connection_send_message(connection, request);
}

net_client *net_client_create(const net_client_def *def, double now) {
    net_client *client = NEW(net_client);
    client->download = (map_download){.store = def->store ? def->store : &client->own_store,
                                      .cache_folder = def->server->map_cache.text,
                                      .send = send_map_request,
                                      .context = &client->connection};
    connection_open(&client->connection, def, &client->status, now);
    return client;
}

void net_client_destroy(net_client *client) {
    if (!client)
        return;
    connection_close(&client->connection, DISCONNECT_LEFT);
    client_world_destroy(client->world);
    map_download_free(&client->download);
    view_free(&client->view);
    free(client->news.events.items);
    free(client->news.chat.items);
    live_scene_destroy(client->live_scene);
    free(client);
}

static bool handle_welcome(net_client *client, const message_welcome *welcome, problem *why) {
    if (welcome->entity_slots & (welcome->entity_slots - 1))
        return FAIL(why, "its welcome makes no sense");
    client_world_destroy(client->world);
    client->world = NULL;
    map_download_begin(&client->download, welcome, client->connection.now);
    client->welcome = *welcome;
    social_link_welcome(&client->social, welcome);
    client->status.stage = NET_CLIENT_LOADING;
    client->status.matches++;
    client->status.spectator = welcome->spectator;
    client->connection.hello.spectator = welcome->spectator && !welcome->sidelined;
    client->status.spectator_delay = (float)welcome->delay / TICK_HZ;
    memcpy(client->status.server_name, welcome->server_name, SERVER_NAME_SIZE);
    client->status.lockstep = welcome->lockstep;
    client->status.takes_turns = welcome->lockstep && client->connection.hello.bot;
    client->lockstep = (client_lockstep){0};
    client->status.map_size = welcome->map_size;
    client->news.has_snapshot = false;
    client->news.events.count = 0;
    return true;
}

static void handle_snapshot(net_client *client, const uint8_t *data, size_t size) {
    if (client->world && client->status.stage != NET_CLIENT_RECONNECTING)
        client_world_receive(client->world, data, size, client->local);
}

static void handle_refusal(net_client *client, const message_refusal *refusal) {
    problem *why = &client->status.reason;
    uint32_t code = disconnect_code((disconnect_reason)refusal->reason);
    disconnect_explain(&client->status, client->connection.address, code, true);
    text_append(why->text, sizeof why->text, " (%s)", refusal->text);
    client->status.refusal = disconnect_refusal(code);
    connection_close(&client->connection, DISCONNECT_LEFT);
}

static bool handle_chunk(net_client *client, const message *chunk, problem *why) {
    chunk_result result =
        map_download_receive(&client->download, chunk, client->connection.now, why);
    /* A download over a bad link may take longer than the time allowed for one outage. */
    if (result == CHUNK_ACCEPTED)
        connection_note_progress(&client->connection);
    return result != CHUNK_INVALID;
}

static bool handle_message(net_client *client, const transport_event *packet, problem *why) {
    message received;
    if (!message_read(packet->data, packet->size, &received))
        return FAIL(why, "it sent a message that makes no sense");
    switch (received.type) {
    case MESSAGE_WELCOME: return handle_welcome(client, &received.welcome, why);
    case MESSAGE_CHUNK: return handle_chunk(client, &received, why);
    case MESSAGE_TURN: handle_snapshot(client, received.chunk, received.chunk_size); return true;
    case MESSAGE_CHAT: LIST_PUSH(client->news.chat, received.chat); return true;
    case MESSAGE_REFUSAL: handle_refusal(client, &received.refusal); return true;
    case MESSAGE_PAUSE: client->status.paused = received.paused; return true;
    case MESSAGE_SOCIAL:
        return social_link_receive(&client->social, &received) ||
               FAIL(why, "it sent a message that makes no sense");
    default: return FAIL(why, "it sent a message that only a client may send");
    }
}

/* The status must already say what the server did wrong. */
static void reject_server(net_client *client) {
    problem_locate(&client->status.reason, "cannot play on the server at %s",
                   client->connection.address);
    connection_close(&client->connection, DISCONNECT_BAD_MESSAGE);
}

static void handle_packet(net_client *client, const transport_event *packet) {
    if (packet->channel == CHANNEL_DATAGRAM)
        handle_snapshot(client, packet->data, packet->size);
    else if (!handle_message(client, packet, &client->status.reason))
        reject_server(client);
}

static void enter_match(net_client *client, stored_map *map) {
    const terrain *terrain = map->terrain;
    client->world = client_world_create(&client->welcome, terrain, &map->finder, &client->status,
                                        &client->news);
    predictor_set_initial_input(&client->world->predictor, &client->latch.next);
    if (!client->has_camera)
        client->camera = cell_centre((cell){terrain->map.width / 2, terrain->map.height / 2});
    connection_send_message(
        &client->connection,
        &(message){MESSAGE_READY, .progress.first_tick = client->welcome.first_tick});
}

static void update_loading(net_client *client) {
    stored_map *map = client->download.map;
    if (!map->terrain &&
        !map_download_update(&client->download, client->connection.now, &client->status.reason)) {
        reject_server(client);
    } else if (map->terrain && !client->world) {
        enter_match(client, map);
    } else if (client->world && client->world->latest.frame) {
        client->status.stage = NET_CLIENT_PLAYING;
        client->status.joined = true;
    }
    client->status.loaded = map->terrain ? 1 : (float)map->packed.count / (float)map->size;
}

static void send_inputs(net_client *client) {
    const client_world *world = client->world;
    double period =
        floor((client->local + client_world_present(world)->offset) / TICKS_PER_SNAPSHOT);
    if (period == client->sent_period)
        return;
    client->sent_period = period;
    input_packet packet = {.acknowledged = world->latest.frame->tick,
                           .camera = client->camera,
                           .watched = client->watched,
                           .reach = client->reach};
    predictor_fill_packet(&world->predictor, world->latest.ack.newest, &packet);
    uint8_t buffer[INPUT_PACKET_SIZE_MAX];
    connection_send_datagram(&client->connection, buffer, input_packet_write(&packet, buffer));
}

void net_client_update(net_client *client, double now) {
    net_client_status *status = &client->status;
    if (!status->paused)
        client->local += (now - client->connection.now) * TICK_HZ;
    connection_set_time(&client->connection, now);
    client->news.has_snapshot = false;
    client->news.events.count = client->news.chat.count = client->social.callout_count = 0;
    if (client->world) {
        client_world_prefetch(client->world);
        client->world->correction = (correction){0};
    }
    transport_event packet;
    for (int taken = 0; taken < PACKETS_PER_UPDATE && connection_poll(&client->connection, &packet);
         taken++)
        if (packet.type == TRANSPORT_RECEIVED)
            handle_packet(client, &packet);
    connection_check_timeouts(&client->connection);

    if (status->stage == NET_CLIENT_LOADING)
        update_loading(client);
    if (status->stage != NET_CLIENT_LOADING)
        map_download_suspend(&client->download);
    if (status->stage == NET_CLIENT_PLAYING) {
        if (status->lockstep)
            client_lockstep_advance(&client->lockstep, client->world, &client->latch,
                                    &client->connection, client->local);
        else
            client_world_advance(client->world, &client->latch, client->local);
        if (!status->lockstep || !client_world_own_id(client->world))
            send_inputs(client);
    } else {
        client->news.has_snapshot = false;
    }
}

path_finder *net_client_path_finder(net_client *client) {
    return &client->download.map->finder;
}

const net_client_status *net_client_get_status(const net_client *client) {
    return &client->status;
}

const net_client_news *net_client_get_news(const net_client *client) {
    return &client->news;
}

const social_link *net_client_get_social(const net_client *client) {
    return &client->social;
}

const client_world *net_client_world(const net_client *client) {
    return client->world;
}

void net_client_steer(net_client *client, const input *controls) {
    input_latch_set(&client->latch, controls);
}

void net_client_answer(net_client *client) {
    if (client->status.stage == NET_CLIENT_PLAYING && client->status.takes_turns)
        client_lockstep_answer(&client->lockstep, client->world, &client->latch,
                               &client->connection);
}

void net_client_watch(net_client *client, entity_id character, vec2 camera) {
    client->has_camera = true;
    client->watched = int_clamp(character, 0, ID_MAX);
    client->camera =
        (vec2){int_clamp(camera.x, 0, POSITION_MAX), int_clamp(camera.y, 0, POSITION_MAX)};
}

void net_client_widen(net_client *client, cell reach) {
    client->reach =
        (cell){int_clamp(reach.x, 0, REACH_CELLS_MAX), int_clamp(reach.y, 0, REACH_CELLS_MAX)};
}

void net_client_ask_role(net_client *client, bool spectator) {
    connection_send_message(&client->connection, &(message){MESSAGE_ROLE, .spectator = spectator});
}

void net_client_say(net_client *client, const char *text, bool team_only) {
    message message = {MESSAGE_SAY, .chat = {.team_only = team_only}};
    text_clean(message.chat.text, CHAT_SIZE, text);
    if (*message.chat.text)
        connection_send_message(&client->connection, &message);
}

void net_client_send_social(net_client *client, const social_message *sent) {
    connection_send_social(&client->connection, client->welcome.first_tick, sent);
}

void net_client_ask_pause(net_client *client, bool paused) {
    connection_send_message(&client->connection, &(message){MESSAGE_PAUSE, .paused = paused});
}

const char *net_client_name(const net_client *client, entity_id character) {
    return client->world ? client_world_name(client->world, character) : "";
}

const view *net_client_view(net_client *client) {
    client_world_fill_view(client->world, &client->view);
    return &client->view;
}

int net_client_socket(const net_client *client) {
    return client->connection.transport ? client->connection.transport->socket : -1;
}

static const char *find_name(const void *client, entity_id id) {
    return net_client_name(client, id);
}

static livery find_livery(const void *names, entity_id id) {
    const net_client *client = names;
    return client->world ? client_world_livery(client->world, id) : (livery){0};
}

void net_client_fill_scene(net_client *client, scene *scene) {
    if (!client->live_scene)
        client->live_scene = live_scene_create();
    live_scene_update(client->live_scene, scene, client->world);
    scene->find_name = find_name;
    scene->find_livery = find_livery;
    scene->names = client;
    const social_link *social = &client->social;
    scene->report = social->report.count > 0 ? &social->report : NULL;
    scene_callouts_age(&scene->callouts, scene->time);
    for (int i = 0; i < social->callout_count; i++)
        scene_callouts_add(&scene->callouts, &social->callouts[i], scene->time);
}

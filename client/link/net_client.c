#include "client/link/net_client.h"

#include <math.h>

#include "client/link/disconnect_text.h"
#include "client/link/map_fetch.h"
#include "client/link/replica.h"
#include "client/link/turns.h"
#include "common/base/text.h"

enum { PACKETS_PER_UPDATE = 256 }; /* So that no flood can keep an update from ending. */

struct net_client {
    connection line;
    net_client_status status;
    net_client_news news;
    double local; /* In ticks. It stands still during a pause. */

    terrain_store own_store;
    message_welcome welcome;
    map_fetch fetch;
    replica *match; /* NULL until the map is here. */

    latch controls;
    turns turns;
    entity_id watched;
    vec2 camera;
    cell reach;
    bool has_camera;
    double beat; /* The pair of ticks in which the last input packet went. */
    view seen;
};

net_client *net_client_create(const net_client_def *def, double now) {
    net_client *link = NEW(net_client);
    link->fetch.store = def->store ? def->store : &link->own_store;
    connection_open(&link->line, def, &link->status, now);
    return link;
}

void net_client_destroy(net_client *link) {
    if (!link)
        return;
    connection_close(&link->line, DISCONNECT_LEFT);
    replica_destroy(link->match);
    map_fetch_free(&link->fetch);
    view_free(&link->seen);
    free(link->news.events.items);
    free(link->news.chat.items);
    free(link);
}

static bool take_welcome(net_client *link, const message_welcome *welcome, problem *why) {
    if (welcome->entity_slots & (welcome->entity_slots - 1))
        return FAIL(why, "its welcome makes no sense");
    replica_destroy(link->match);
    link->match = NULL;
    map_fetch_begin(&link->fetch, welcome, link->line.now);
    link->welcome = *welcome;
    link->status.stage = NET_CLIENT_LOADING;
    link->status.matches++;
    link->status.spectator = welcome->spectator;
    link->line.hello.spectator = welcome->spectator;
    link->status.lateness = (float)welcome->delay / TICK_HZ;
    memcpy(link->status.server_name, welcome->server_name, SERVER_NAME_SIZE);
    link->status.lockstep = welcome->lockstep;
    link->status.takes_turns = welcome->lockstep && link->line.hello.bot;
    link->turns = (turns){0};
    link->status.map_size = welcome->map_size;
    link->news.has_snapshot = false;
    link->news.events.count = 0;
    return true;
}

static void take_snapshot(net_client *link, const uint8_t *data, size_t size) {
    if (link->match && link->status.stage != NET_CLIENT_RECONNECTING)
        replica_receive(link->match, data, size, link->local);
}

static void take_refusal(net_client *link, const message_refusal *refused) {
    problem *why = &link->status.reason;
    disconnect_explain(why, link->line.address, disconnect_code((disconnect_reason)refused->reason),
                       true);
    text_append(why->text, sizeof why->text, " (%s)", refused->text);
    connection_close(&link->line, DISCONNECT_LEFT);
}

static bool take_message(net_client *link, const transport_event *packet, problem *why) {
    message received;
    if (!message_read(packet->data, packet->size, &received))
        return FAIL(why, "it sent a message that makes no sense");
    switch (received.type) {
    case MESSAGE_WELCOME: return take_welcome(link, &received.welcome, why);
    case MESSAGE_CHUNK: return map_fetch_take(&link->fetch, &received, &link->line, why);
    case MESSAGE_TURN: take_snapshot(link, received.chunk, received.chunk_size); return true;
    case MESSAGE_CHAT: LIST_PUSH(link->news.chat, received.chat); return true;
    case MESSAGE_REFUSAL: take_refusal(link, &received.refusal); return true;
    case MESSAGE_PAUSE: link->status.paused = received.paused; return true;
    default: return FAIL(why, "it sent a message that only a client may send");
    }
}

/* For a reason that is already in the status. */
static void reject_server(net_client *link) {
    problem_locate(&link->status.reason, "cannot play on the server at %s", link->line.address);
    connection_close(&link->line, DISCONNECT_BAD_MESSAGE);
}

static void take_packet(net_client *link, const transport_event *packet) {
    if (packet->channel == CHANNEL_DATAGRAM)
        take_snapshot(link, packet->data, packet->size);
    else if (!take_message(link, packet, &link->status.reason))
        reject_server(link);
}

static void enter(net_client *link, const terrain *ground) {
    link->match = replica_create(&link->welcome, ground, &link->status, &link->news);
    predictor_assume(&link->match->own, &link->controls.next);
    if (!link->has_camera)
        link->camera = cell_centre((cell){ground->map.width / 2, ground->map.height / 2});
    connection_send_message(
        &link->line, &(message){MESSAGE_READY, .progress.first_tick = link->welcome.first_tick});
}

static void load(net_client *link) {
    const stored_terrain *map = link->fetch.map;
    if (!map->ground && !map_fetch_pursue(&link->fetch, &link->line, &link->status.reason)) {
        reject_server(link);
    } else if (map->ground && !link->match) {
        enter(link, map->ground);
    } else if (link->match && link->match->latest.frame) {
        link->status.stage = NET_CLIENT_PLAYING;
        link->status.joined = true;
    }
    link->status.loaded = map->ground ? 1 : (float)map->packed.count / (float)map->size;
}

static void send_inputs(net_client *link) {
    const replica *match = link->match;
    double beat = floor((link->local + replica_present(match)->offset) / TICKS_PER_SNAPSHOT);
    if (beat == link->beat)
        return;
    link->beat = beat;
    input_packet packet = {.acknowledged = match->latest.frame->tick,
                           .camera = link->camera,
                           .watched = link->watched,
                           .reach = link->reach};
    predictor_fill_packet(&match->own, match->latest.receipt.newest, &packet);
    uint8_t buffer[INPUT_PACKET_SIZE_MAX];
    connection_send_datagram(&link->line, buffer, input_packet_write(&packet, buffer));
}

void net_client_update(net_client *link, double now) {
    net_client_status *state = &link->status;
    if (!state->paused)
        link->local += (now - link->line.now) * TICK_HZ;
    connection_set_time(&link->line, now);
    link->news.has_snapshot = false;
    link->news.events.count = link->news.chat.count = 0;
    if (link->match)
        link->match->corrected = (correction){0};
    transport_event packet;
    for (int taken = 0; taken < PACKETS_PER_UPDATE && connection_poll(&link->line, &packet);
         taken++)
        if (packet.type == TRANSPORT_RECEIVED)
            take_packet(link, &packet);
    connection_supervise(&link->line);

    if (state->stage == NET_CLIENT_LOADING)
        load(link);
    if (state->stage != NET_CLIENT_LOADING)
        map_fetch_suspend(&link->fetch);
    if (state->stage == NET_CLIENT_PLAYING) {
        if (state->lockstep)
            turns_advance(&link->turns, link->match, &link->controls, &link->line, link->local);
        else
            replica_advance(link->match, &link->controls, link->local);
        if (!state->lockstep || !replica_own_id(link->match))
            send_inputs(link);
    } else {
        link->news.has_snapshot = false;
    }
}

const net_client_status *net_client_get_status(const net_client *link) {
    return &link->status;
}

const net_client_news *net_client_get_news(const net_client *link) {
    return &link->news;
}

const replica *net_client_replica(const net_client *link) {
    return link->match;
}

void net_client_steer(net_client *link, const input *controls) {
    latch_set(&link->controls, controls);
}

void net_client_answer(net_client *link) {
    if (link->status.stage == NET_CLIENT_PLAYING && link->status.takes_turns)
        turns_answer(&link->turns, link->match, &link->controls, &link->line);
}

void net_client_watch(net_client *link, entity_id character, vec2 camera) {
    link->has_camera = true;
    link->watched = int_clamp(character, 0, ID_MAX);
    link->camera =
        (vec2){int_clamp(camera.x, 0, POSITION_MAX), int_clamp(camera.y, 0, POSITION_MAX)};
}

void net_client_widen(net_client *link, cell reach) {
    link->reach =
        (cell){int_clamp(reach.x, 0, REACH_CELLS_MAX), int_clamp(reach.y, 0, REACH_CELLS_MAX)};
}

void net_client_ask_role(net_client *link, bool spectator) {
    connection_send_message(&link->line, &(message){MESSAGE_ROLE, .spectator = spectator});
}

void net_client_say(net_client *link, const char *text, bool team_only) {
    message said = {MESSAGE_SAY, .chat = {.team_only = team_only}};
    text_clean(said.chat.text, CHAT_SIZE, text);
    if (*said.chat.text)
        connection_send_message(&link->line, &said);
}

void net_client_ask_pause(net_client *link, bool paused) {
    connection_send_message(&link->line, &(message){MESSAGE_PAUSE, .paused = paused});
}

const char *net_client_name(const net_client *link, entity_id character) {
    return link->match ? replica_name(link->match, character) : "";
}

const view *net_client_view(net_client *link) {
    replica_fill_view(link->match, &link->seen);
    return &link->seen;
}

int net_client_socket(const net_client *link) {
    return link->line.net ? link->line.net->socket : -1;
}

entity_state net_client_own_entity(const own_state *own, const rules *all) {
    return (entity_state){.id = own->standing.id,
                          .kind = KIND_CHARACTER,
                          .pose = own->pose,
                          .team = own->standing.team,
                          .health = own->health,
                          .status = own->body.status,
                          .power = weapon_power(&own->body.gun, all),
                          .lives = own->lives,
                          .orb = own->body.orb,
                          .boosters = own->boosters};
}

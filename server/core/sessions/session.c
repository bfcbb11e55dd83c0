#include "server/core/sessions/session.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"
#include "server/core/server.h"
#include "server/game/describe.h"

static void close_eyes(session *session) {
    viewer_destroy(session->viewer);
    session->viewer = NULL;
}

void session_welcome(const server *server, session *session) {
    const match *match = server_match_for(server, session);
    const world *world = match->world;
    close_eyes(session);
    if (session->began != match->began) {
        session->carried_over |= session->character != 0;
        session->character = 0;
    }
    session->began = match->began;
    session->first_tick = match->first_tick;
    session->stage = SESSION_LOADING;
    session->deadline = server->now + LOADING_SECONDS;
    session->fetched = session->ordered = 0;
    session->turn = (turn_taker){0};
    message_welcome welcome = {
        .first_tick = match->first_tick,
        .mode = world->mode_info,
        .entity_slots = world->entity_ids.capacity,
        .map_size = (int32_t)match->map->packed.size,
        .lockstep = server->config.lockstep,
        .spectator = session->spectator,
        .delay = session->spectator && server->delayed ? server->delayed->page_count - 1 : 0,
        .map_hash = match->map->hash,
        .rules = world->rules};
    memcpy(welcome.server_name, server->config.name, SERVER_NAME_SIZE);
    message_send(session->net, session->peer, &(message){MESSAGE_WELCOME, .welcome = welcome});
}

void session_catch_up(const server *server, session *session) {
    if (session->stage != SESSION_GREETING &&
        session->first_tick != server_match_for(server, session)->first_tick)
        session_welcome(server, session);
}

void session_open_eyes(session *session, const match *match) {
    close_eyes(session);
    session->viewer = viewer_create(match->world, session->character);
    session->viewer->watches_killer = session->character && !session->bot;
    session->has_view = false;
}

static void join_match(server *server, session *session) {
    world_change join = {CHANGE_JOIN, .what = session->bot, .carried_over = session->carried_over,
                         .waits =
                             addresses_waits(&server->addresses, session->address, session->began)};
    memcpy(join.name, session->name.text, NAME_SIZE);
    if (session->record.began == session->began) {
        join.past = session->record.standing;
        join.past_kills = session->record.kills;
        join.waits = player_waits_longer(join.waits, &session->record.waits);
    }
    session->character = server_change_world(server, &join, NULL)->id;
    session->carried_over = false;
}

void session_enter(server *server, session *session) {
    input held = session->inputs.held;
    session->inputs = (input_queue){0};
    if (session->character) /* It is only a new chapter, which must not let go of the trigger. */
        session->inputs.held = held;
    if (!session->spectator && !session->character)
        join_match(server, session);
    session_open_eyes(session, server_match_for(server, session));
    session->stage = SESSION_PLAYING;
}

void session_leave(server *server, session *session) {
    const entity *player = world_find(server->match->world, session->character);
    close_eyes(session);
    if (!player)
        return;
    if (!server->config.lockstep)
        server_change_world(server, &(world_change){CHANGE_FORFEIT, .subject = player->id}, NULL);
    session->record =
        (player_record){session->began, describe_standing(player), player->character.kills,
                        roster_waits(server->match->world, player)};
    addresses_note_waits(&server->addresses, session->address, session->began,
                         &session->record.waits);
    if (server->config.lockstep)
        lockstep_release(server, player->id);
    else
        server_change_world(server, &(world_change){CHANGE_LEAVE, .subject = player->id}, NULL);
    session->character = 0;
}

departure session_departure(const server *server, const session *session) {
    return (departure){.number = session->number,
                       .address = session->address,
                       .name = session->name,
                       .left_at = server->now,
                       .muted = session->muted,
                       .ticket = session->ticket,
                       .record = session->record,
                       .played = !session->spectator,
                       .administers = session->administers,
                       .ignored = session->ignored};
}

void session_resume(session *session) {
    const departure *past = &session->past;
    session->returning = true;
    session->number = past->number;
    session->name = past->name;
    session->administers |= past->administers;
    session->muted = past->muted;
    session->record = past->record;
    session->ignored = past->ignored;
}

void session_take_inputs(session *session, const match *match, const input_packet *packet) {
    if (packet->acknowledged <= match->first_tick && packet->acknowledged != 0)
        return; /* Left over from the last match. */
    session->has_view |= viewer_acknowledge(session->viewer, packet->acknowledged);
    if (session->spectator) {
        session->viewer->camera = packet->camera;
        session->viewer->watched = packet->watched;
        session->viewer->reach = packet->reach;
    } else {
        input_queue_receive(&session->inputs, packet, match->world->tick + 1);
    }
}

void session_steer(session *session, match *match) {
    entity *player = world_find(match->world, session->character);
    if (player)
        player->character.controls = input_queue_take(&session->inputs, match->world->tick + 1);
}

static size_t write_snapshot(session *session, match *match, snapshot_writer *writer) {
    transport *net = session->net;
    int32_t limit = int_clamp((int32_t)net->quality(net, session->peer).datagram_max,
                              SNAPSHOT_SIZE_MIN, SNAPSHOT_SIZE_MAX);
    return match_write_snapshot(match, session->viewer, input_queue_report(&session->inputs),
                                (size_t)limit, writer);
}

void session_send_snapshot(session *session, match *match) {
    if (session->stage != SESSION_PLAYING ||
        match->world->tick % TICKS_PER_SNAPSHOT != session->beat)
        return;
    transport *net = session->net;
    snapshot_writer writer;
    size_t size = write_snapshot(session, match, &writer);
    net->send(net, session->peer, CHANNEL_DATAGRAM, writer.buffer, size);
}

void session_send_snapshot_reliably(session *session, match *match) {
    snapshot_writer writer;
    size_t size = write_snapshot(session, match, &writer);
    message_send(session->net, session->peer,
                 &(message){MESSAGE_TURN, .progress.first_tick = session->first_tick,
                            .chunk = writer.buffer, .chunk_size = size});
}

void session_tell(const session *session, const char *format, ...) {
    char raw[2 * CHAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    message line = {.type = MESSAGE_CHAT};
    text_clean(line.chat.text, CHAT_SIZE, raw);
    message_send(session->net, session->peer, &line);
}

#include "server/core/sessions/session.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"
#include "server/core/server.h"
#include "server/game/describe.h"

static void close_eyes(session *visitor) {
    viewer_destroy(visitor->eyes);
    visitor->eyes = NULL;
}

void session_welcome(const server *host, session *visitor) {
    const match *play = server_match_for(host, visitor);
    const world *game = play->game;
    close_eyes(visitor);
    if (visitor->began != play->began) {
        visitor->carried_over |= visitor->character != 0;
        visitor->character = 0;
    }
    visitor->began = play->began;
    visitor->first_tick = play->first_tick;
    visitor->stage = SESSION_LOADING;
    visitor->deadline = host->now + LOADING_SECONDS;
    visitor->fetched = visitor->ordered = 0;
    visitor->turn = (turn_taker){0};
    message_welcome welcome = {
        .first_tick = play->first_tick,
        .mode = (int32_t)(game->mode - modes),
        .entity_slots = game->entity_ids.capacity,
        .map_size = (int32_t)play->place->packed.size,
        .lockstep = host->config.lockstep,
        .spectator = visitor->spectator,
        .delay = visitor->spectator && host->late ? host->late->page_count - 1 : 0,
        .map_hash = play->place->hash,
        .rules = game->rules};
    memcpy(welcome.server_name, host->config.name, SERVER_NAME_SIZE);
    message_send(visitor->net, visitor->peer, &(message){MESSAGE_WELCOME, .welcome = welcome});
}

void session_catch_up(const server *host, session *visitor) {
    if (visitor->stage != SESSION_GREETING &&
        visitor->first_tick != server_match_for(host, visitor)->first_tick)
        session_welcome(host, visitor);
}

void session_open_eyes(session *visitor, const match *play) {
    close_eyes(visitor);
    visitor->eyes = viewer_create(play->game, visitor->character);
    visitor->eyes->watches_killer = visitor->character && !visitor->bot;
    visitor->has_view = false;
}

static void join_match(server *host, session *visitor) {
    world_change join = {CHANGE_JOIN, .what = visitor->bot, .carried_over = visitor->carried_over,
                         .waits =
                             addresses_waits(&host->callers, visitor->address, visitor->began)};
    memcpy(join.name, visitor->name.text, NAME_SIZE);
    if (visitor->record.began == visitor->began) {
        join.past = visitor->record.standing;
        join.waits = player_waits_longer(join.waits, &visitor->record.waits);
    }
    visitor->character = server_change_world(host, &join, NULL)->id;
    visitor->carried_over = false;
}

void session_enter(server *host, session *visitor) {
    input held = visitor->inputs.held;
    visitor->inputs = (input_queue){0};
    if (visitor->character) /* It is only a new chapter, which must not let go of the trigger. */
        visitor->inputs.held = held;
    if (!visitor->spectator && !visitor->character)
        join_match(host, visitor);
    session_open_eyes(visitor, server_match_for(host, visitor));
    visitor->stage = SESSION_PLAYING;
}

void session_leave(server *host, session *visitor) {
    const entity *player = world_find(host->play->game, visitor->character);
    close_eyes(visitor);
    if (!player)
        return;
    if (!host->config.lockstep)
        server_change_world(host, &(world_change){CHANGE_FORFEIT, .subject = player->id}, NULL);
    visitor->record = (player_record){visitor->began, describe_standing(player),
                                      roster_waits(host->play->game, player)};
    addresses_note_waits(&host->callers, visitor->address, visitor->began, &visitor->record.waits);
    if (host->config.lockstep)
        lockstep_release(host, player->id);
    else
        server_change_world(host, &(world_change){CHANGE_LEAVE, .subject = player->id}, NULL);
    visitor->character = 0;
}

departure session_departure(const server *host, const session *visitor) {
    return (departure){.number = visitor->number,
                       .address = visitor->address,
                       .name = visitor->name,
                       .left_at = host->now,
                       .muted = visitor->muted,
                       .claim = visitor->claim,
                       .record = visitor->record,
                       .played = !visitor->spectator,
                       .administers = visitor->administers,
                       .ignored = visitor->ignored};
}

void session_resume(session *visitor) {
    const departure *past = &visitor->past;
    visitor->returning = true;
    visitor->number = past->number;
    visitor->name = past->name;
    visitor->administers |= past->administers;
    visitor->muted = past->muted;
    visitor->record = past->record;
    visitor->ignored = past->ignored;
}

void session_take_inputs(session *visitor, const match *play, const input_packet *packet) {
    if (packet->acknowledged <= play->first_tick && packet->acknowledged != 0)
        return; /* Left over from the last match. */
    visitor->has_view |= viewer_acknowledge(visitor->eyes, packet->acknowledged);
    if (visitor->spectator) {
        visitor->eyes->camera = packet->camera;
        visitor->eyes->watched = packet->watched;
        visitor->eyes->reach = packet->reach;
    } else {
        input_queue_receive(&visitor->inputs, packet, play->game->tick + 1);
    }
}

void session_steer(session *visitor, match *play) {
    entity *player = world_find(play->game, visitor->character);
    if (player)
        player->character.controls = input_queue_take(&visitor->inputs, play->game->tick + 1);
}

static size_t write_snapshot(session *visitor, match *play, snapshot_writer *writer) {
    transport *net = visitor->net;
    int32_t limit = int_clamp((int32_t)net->quality(net, visitor->peer).datagram_max,
                              SNAPSHOT_SIZE_MIN, SNAPSHOT_SIZE_MAX);
    return match_write_snapshot(play, visitor->eyes, input_queue_report(&visitor->inputs),
                                (size_t)limit, writer);
}

void session_send_snapshot(session *visitor, match *play) {
    if (visitor->stage != SESSION_PLAYING || play->game->tick % TICKS_PER_SNAPSHOT != visitor->beat)
        return;
    transport *net = visitor->net;
    snapshot_writer writer;
    size_t size = write_snapshot(visitor, play, &writer);
    net->send(net, visitor->peer, CHANNEL_DATAGRAM, writer.buffer, size);
}

void session_send_snapshot_reliably(session *visitor, match *play) {
    snapshot_writer writer;
    size_t size = write_snapshot(visitor, play, &writer);
    message_send(visitor->net, visitor->peer,
                 &(message){MESSAGE_TURN, .progress.first_tick = visitor->first_tick,
                            .chunk = writer.buffer, .chunk_size = size});
}

void session_tell(const session *visitor, const char *format, ...) {
    char raw[2 * CHAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    message line = {.type = MESSAGE_CHAT};
    text_clean(line.chat.text, CHAT_SIZE, raw);
    message_send(visitor->net, visitor->peer, &line);
}

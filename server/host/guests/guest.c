#include "server/host/guests/guest.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"
#include "server/game/describe.h"
#include "server/host/server.h"

static void close_eyes(guest *visitor) {
    viewer_destroy(visitor->eyes);
    visitor->eyes = NULL;
}

void guest_welcome(const server *host, guest *visitor) {
    const match *play = server_match_for(host, visitor);
    const world *game = play->game;
    close_eyes(visitor);
    if (visitor->began != play->began) {
        visitor->carried_over |= visitor->character != 0;
        visitor->character = 0;
    }
    visitor->began = play->began;
    visitor->first_tick = play->first_tick;
    visitor->stage = GUEST_LOADING;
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

void guest_catch_up(const server *host, guest *visitor) {
    if (visitor->stage != GUEST_GREETING &&
        visitor->first_tick != server_match_for(host, visitor)->first_tick)
        guest_welcome(host, visitor);
}

void guest_open_eyes(guest *visitor, const match *play) {
    close_eyes(visitor);
    visitor->eyes = viewer_create(play->game, visitor->character);
    visitor->eyes->watches_killer = visitor->character && !visitor->bot;
    visitor->has_view = false;
}

static void join_match(server *host, guest *visitor) {
    edict join = {EDICT_JOIN, .what = visitor->bot, .carried_over = visitor->carried_over,
                  .waits = addresses_waits(&host->callers, visitor->address, visitor->began)};
    memcpy(join.name, visitor->name.text, NAME_SIZE);
    if (visitor->record.began == visitor->began) {
        join.past = visitor->record.standing;
        join.waits = player_waits_longer(join.waits, &visitor->record.waits);
    }
    visitor->character = server_decree(host, &join, NULL)->id;
    visitor->carried_over = false;
}

void guest_enter(server *host, guest *visitor) {
    input held = visitor->inputs.held;
    visitor->inputs = (input_queue){0};
    if (visitor->character) /* It is only a new chapter, which must not let go of the trigger. */
        visitor->inputs.held = held;
    if (!visitor->spectator && !visitor->character)
        join_match(host, visitor);
    guest_open_eyes(visitor, server_match_for(host, visitor));
    visitor->stage = GUEST_PLAYING;
}

void guest_leave(server *host, guest *visitor) {
    const entity *player = world_find(host->play->game, visitor->character);
    close_eyes(visitor);
    if (!player)
        return;
    if (!host->config.lockstep)
        server_decree(host, &(edict){EDICT_FORFEIT, .subject = player->id}, NULL);
    visitor->record = (player_record){visitor->began, describe_standing(player),
                                      roster_waits(host->play->game, player)};
    addresses_note_waits(&host->callers, visitor->address, visitor->began, &visitor->record.waits);
    if (host->config.lockstep)
        lockstep_release(host, player->id);
    else
        server_decree(host, &(edict){EDICT_LEAVE, .subject = player->id}, NULL);
    visitor->character = 0;
}

departure guest_departure(const server *host, const guest *visitor) {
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

void guest_resume(guest *visitor) {
    const departure *past = &visitor->past;
    visitor->returning = true;
    visitor->number = past->number;
    visitor->name = past->name;
    visitor->administers |= past->administers;
    visitor->muted = past->muted;
    visitor->record = past->record;
    visitor->ignored = past->ignored;
}

void guest_take_inputs(guest *visitor, const match *play, const input_packet *packet) {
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

void guest_steer(guest *visitor, match *play) {
    entity *player = world_find(play->game, visitor->character);
    if (player)
        player->character.controls = input_queue_take(&visitor->inputs, play->game->tick + 1);
}

static size_t write_snapshot(guest *visitor, match *play, snapshot_writer *writer) {
    transport *net = visitor->net;
    int32_t limit = int_clamp((int32_t)net->quality(net, visitor->peer).datagram_max,
                              SNAPSHOT_SIZE_MIN, SNAPSHOT_SIZE_MAX);
    return match_report(play, visitor->eyes, input_queue_report(&visitor->inputs), (size_t)limit,
                        writer);
}

void guest_send_snapshot(guest *visitor, match *play) {
    if (visitor->stage != GUEST_PLAYING || play->game->tick % TICKS_PER_SNAPSHOT != visitor->beat)
        return;
    transport *net = visitor->net;
    snapshot_writer writer;
    size_t size = write_snapshot(visitor, play, &writer);
    net->send(net, visitor->peer, CHANNEL_DATAGRAM, writer.buffer, size);
}

void guest_send_snapshot_reliably(guest *visitor, match *play) {
    snapshot_writer writer;
    size_t size = write_snapshot(visitor, play, &writer);
    message_send(visitor->net, visitor->peer,
                 &(message){MESSAGE_TURN, .progress.first_tick = visitor->first_tick,
                            .chunk = writer.buffer, .chunk_size = size});
}

void guest_tell(const guest *visitor, const char *format, ...) {
    char raw[2 * CHAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    message line = {.type = MESSAGE_CHAT};
    text_clean(line.chat.text, CHAT_SIZE, raw);
    message_send(visitor->net, visitor->peer, &line);
}

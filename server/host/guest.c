#include "server/host/guest.h"

#include "server/game/roster.h"

void guest_welcome(guest *visitor, const match *play, double now) {
    const world *game = play->game;
    viewer_destroy(visitor->eyes);
    visitor->eyes = NULL;
    visitor->stage = GUEST_LOADING;
    visitor->deadline = now + LOADING_SECONDS;
    visitor->fetched = visitor->ordered = 0;
    visitor->turn = (turn_taker){0};
    message_send(visitor->net, visitor->peer,
                 &(message){MESSAGE_WELCOME, .welcome = {
                                                 .first_tick = play->first_tick,
                                                 .mode = (int32_t)(game->mode - modes),
                                                 .entity_slots = game->entity_ids.capacity,
                                                 .map_size = (int32_t)play->place->packed.size,
                                                 .lockstep = play->lockstep,
                                                 .map_hash = play->place->hash,
                                                 .rules = game->rules,
                                             }});
}

void guest_enter(guest *visitor, match *play) {
    entity *player =
        visitor->spectator ? NULL : roster_join(play->game, visitor->name, visitor->bot);
    if (player && visitor->past.standing.id && visitor->past.first_tick == play->first_tick)
        roster_restore(play->game, player, &visitor->past.standing);
    visitor->eyes = viewer_create(play->game, player ? player->id : 0);
    visitor->inputs = (input_queue){0};
    visitor->stage = GUEST_PLAYING;
}

void guest_leave(guest *visitor, match *play) {
    if (guest_character(visitor))
        roster_leave(play->game, guest_character(visitor));
    viewer_destroy(visitor->eyes);
    visitor->eyes = NULL;
}

void guest_take_inputs(guest *visitor, const match *play, const input_packet *packet) {
    if (packet->acknowledged <= play->first_tick && packet->acknowledged != 0)
        return; /* Left over from the last match. */
    viewer_acknowledge(visitor->eyes, packet->acknowledged);
    if (visitor->spectator) {
        visitor->eyes->camera = packet->camera;
        visitor->eyes->watched = packet->watched;
    } else {
        input_queue_receive(&visitor->inputs, packet, play->game->tick + 1);
    }
}

void guest_steer(guest *visitor, match *play) {
    entity *player = world_find(play->game, guest_character(visitor));
    if (player)
        player->character.controls = input_queue_take(&visitor->inputs, play->game->tick + 1);
}

size_t guest_write_snapshot(guest *visitor, match *play, snapshot_writer *writer) {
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
    size_t size = guest_write_snapshot(visitor, play, &writer);
    net->send(net, visitor->peer, CHANNEL_DATAGRAM, writer.buffer, size);
}

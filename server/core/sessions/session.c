#include "server/core/sessions/session.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"

void session_stop_viewing(session *session) {
    viewer_destroy(session->viewer);
    session->viewer = NULL;
}

void session_start_viewing(session *session, const match *match) {
    session_stop_viewing(session);
    entity_id player = session_watches(session) ? 0 : session->character;
    session->viewer = viewer_create(match->world, player);
    /* Where there is one life, a killer's surroundings would be worth telling one's squad of. */
    session->viewer->watches_killer = player && !session->bot && !match->world->mode_info.one_life;
    session->has_snapshot = false;
    session->acknowledged = 0;
}

void session_take_inputs(session *session, const match *match, const input_packet *packet) {
    if (packet->acknowledged <= match->first_tick && packet->acknowledged != 0)
        return;                /* It is left over from the last match. */
    if (session->acknowledged) /* Each one vouches for different cells. */
        viewer_acknowledge(session->viewer, session->acknowledged);
    session->acknowledged = packet->acknowledged;
    if (!session->has_snapshot)
        session->has_snapshot = viewer_acknowledge(session->viewer, packet->acknowledged);
    if (session_watches(session)) {
        session->viewer->camera = packet->camera;
        session->viewer->watched = packet->watched;
        session->viewer->reach = packet->reach;
    } else {
        input_queue_receive(&session->inputs, packet, match->world->tick + 1);
    }
}

void session_prefetch(const session *session) {
    memory_prefetch(session, offsetof(struct session, inputs.waiting[3]));
}

void session_steer(session *session, match *match) {
    entity *player = world_find(match->world, session->character);
    if (!player)
        return;
    player->character.controls = input_queue_take(&session->inputs, match->world->tick + 1);
    session->chassis = player->character.next_chassis;
    session->chosen_team = player->character.chosen_team;
}

void session_send_snapshot_reliably(session *session, match *match) {
    snapshot_writer writer;
    viewer_acknowledge(session->viewer, session->acknowledged);
    match_prepare_snapshots(match, 1);
    size_t size = match_write_snapshot(
        match, 0, session->viewer, input_queue_report(&session->inputs),
        session->net->quality(session->net, session->peer).datagram_max, &writer);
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

void session_warn(session *session, double now, const char *warning) {
    static const rate warnings = {.a_second = 1, .burst = 3};
    if (rate_limit_allows(&session->warnings, warnings, now))
        session_tell(session, "%s", warning);
}

void session_send_social(const session *session, const social_message *news) {
    social_message_send(session->net, session->peer, session->first_tick, news);
}

#include "server/core/chat.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"
#include "common/program/log.h"

static const rate own_lines = {.a_second = 1, .burst = 5};
enum { DELIVERIES_A_SECOND = 5000, QUIET_SECONDS = 10 };

/* Spectators are a side of their own. */
static int32_t side_of(const server *server, const session *session) {
    const entity *player = world_find(server->match->world, session->character);
    return session->spectator ? -1 : player ? player->team : TEAM_NONE;
}

void chat_warn(const server *server, session *speaker, const char *warning) {
    static const rate warnings = {.a_second = 1, .burst = 3};
    if (rate_limit_allows(&speaker->warnings, warnings, server_play_time(server)))
        session_tell(speaker, "%s", warning);
}

/* The limit on everyone together keeps a crowd's chat from costing players squared, so a small
 * server never meets it. Those who seldom speak have a second one, which no flood can use up. */
static bool has_room_for_line(server *server, session *speaker) {
    double now = server_play_time(server);
    double a_second = fmax(5, (double)DELIVERIES_A_SECOND / server->sessions.count);
    rate all_lines = {a_second, .burst = 4 * a_second};
    bool is_quiet = speaker->chat.full_at == 0 || now > speaker->chat.full_at + QUIET_SECONDS;
    return rate_limit_allows(&speaker->chat, own_lines, now) &&
           (rate_limit_allows(&server->chat, all_lines, now) ||
            (is_quiet && rate_limit_allows(&server->quiet_chat, all_lines, now)));
}

int chat_find_ignored(const session *listener, const session *speaker) {
    for (int i = 0; i < listener->ignored.count; i++)
        if (listener->ignored.items[i] == speaker->number)
            return i;
    return -1;
}

void chat_relay(server *server, session *speaker, const message_chat *chat) {
    if (!chat->text[0] || !speaker->seated)
        return;
    if (speaker->muted) {
        chat_warn(server, speaker, "An administrator has muted you.");
        return;
    }
    if (!has_room_for_line(server, speaker)) {
        chat_warn(server, speaker, "Too much chat at once: that line was not sent.");
        return;
    }
    message line = {MESSAGE_CHAT, .chat = *chat};
    line.chat.from = speaker->character;
    memcpy(line.chat.name, speaker->name.text, NAME_SIZE);
    recording_hear(&server->replays, &line.chat);
    log_info("'%s' says%s: %s", speaker->name.text, chat->team_only ? " to the team" : "",
             chat->text);
    for (int i = 0; i < server->sessions.count; i++) {
        const session *listener = server->sessions.items[i];
        if (listener->seated && chat_find_ignored(listener, speaker) < 0 &&
            (!chat->team_only || side_of(server, listener) == side_of(server, speaker)))
            message_send(listener->net, listener->peer, &line);
    }
}

void chat_announce(server *server, const char *format, ...) {
    char text[2 * CHAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    log_info("the server says: %s", text);
    message line = {.type = MESSAGE_CHAT};
    text_clean(line.chat.text, CHAT_SIZE, text);
    recording_hear(&server->replays, &line.chat);
    for (int i = 0; i < server->sessions.count; i++)
        if (server->sessions.items[i]->seated)
            message_send(server->net, server->sessions.items[i]->peer, &line);
}

#include "server/core/chat.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"
#include "common/program/log.h"

static const rate own_lines = {.a_second = 1, .burst = 5};
enum { DELIVERIES_A_SECOND = 5000, QUIET_SECONDS = 10 };

/* Spectators are a side of their own. */
static int32_t side_of(const server *host, const session *visitor) {
    const entity *player = world_find(host->play->game, visitor->character);
    return visitor->spectator ? -1 : player ? player->team : TEAM_NONE;
}

void chat_warn(const server *host, session *speaker, const char *warning) {
    static const rate warnings = {.a_second = 1, .burst = 3};
    if (rate_limit_allows(&speaker->warnings, warnings, server_play_time(host)))
        session_tell(speaker, "%s", warning);
}

/* The limit on everyone together keeps a crowd's chat from costing players squared, so a small
 * server never meets it. Those who seldom speak have a second one, which no flood can use up. */
static bool has_room_for_line(server *host, session *speaker) {
    double now = server_play_time(host);
    double a_second = fmax(5, (double)DELIVERIES_A_SECOND / host->sessions.count);
    rate all_lines = {a_second, .burst = 4 * a_second};
    bool is_quiet = speaker->chat.full_at == 0 || now > speaker->chat.full_at + QUIET_SECONDS;
    return rate_limit_allows(&speaker->chat, own_lines, now) &&
           (rate_limit_allows(&host->chat, all_lines, now) ||
            (is_quiet && rate_limit_allows(&host->quiet_chat, all_lines, now)));
}

int chat_find_ignored(const session *listener, const session *speaker) {
    for (int i = 0; i < listener->ignored.count; i++)
        if (listener->ignored.items[i] == speaker->number)
            return i;
    return -1;
}

void chat_relay(server *host, session *speaker, const message_chat *said) {
    if (!said->text[0] || !speaker->seated)
        return;
    if (speaker->muted) {
        chat_warn(host, speaker, "An administrator has muted you.");
        return;
    }
    if (!has_room_for_line(host, speaker)) {
        chat_warn(host, speaker, "Too much chat at once: that line was not sent.");
        return;
    }
    message line = {MESSAGE_CHAT, .chat = *said};
    line.chat.from = speaker->character;
    memcpy(line.chat.name, speaker->name.text, NAME_SIZE);
    recording_hear(&host->replays, &line.chat);
    log_info("'%s' says%s: %s", speaker->name.text, said->team_only ? " to the team" : "",
             said->text);
    for (int i = 0; i < host->sessions.count; i++) {
        const session *listener = host->sessions.items[i];
        if (listener->seated && chat_find_ignored(listener, speaker) < 0 &&
            (!said->team_only || side_of(host, listener) == side_of(host, speaker)))
            message_send(listener->net, listener->peer, &line);
    }
}

void chat_announce(server *host, const char *format, ...) {
    char text[2 * CHAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    log_info("the server says: %s", text);
    message line = {.type = MESSAGE_CHAT};
    text_clean(line.chat.text, CHAT_SIZE, text);
    recording_hear(&host->replays, &line.chat);
    for (int i = 0; i < host->sessions.count; i++)
        if (host->sessions.items[i]->seated)
            message_send(host->net, host->sessions.items[i]->peer, &line);
}

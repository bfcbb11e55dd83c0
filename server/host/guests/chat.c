#include "server/host/guests/chat.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/log.h"
#include "common/base/text.h"

/* The limit on everyone together keeps a crowd's chat from costing players squared. */
static const rate own_lines = {.a_second = 1, .burst = 5}, all_lines = {.a_second = 5, .burst = 20};

/* Spectators are a side of their own. */
static int32_t side_of(const server *host, const guest *visitor) {
    const entity *player = world_find(host->play->game, visitor->character);
    return visitor->spectator ? -1 : player ? player->team : TEAM_NONE;
}

bool chat_allows(server *host, guest *speaker) {
    bool allowed = rate_limit_allows(&speaker->chat, own_lines, server_play_time(host)) &&
                   rate_limit_allows(&host->chat, all_lines, server_play_time(host));
    if (!allowed)
        guest_tell(speaker, "Too much chat at once: that line was not sent.");
    return allowed;
}

int chat_find_ignored(const guest *listener, const guest *speaker) {
    for (int i = 0; i < listener->ignored.count; i++)
        if (listener->ignored.items[i] == speaker->number)
            return i;
    return -1;
}

void chat_relay(server *host, guest *speaker, const message_chat *said) {
    if (!said->text[0] || !speaker->seated)
        return;
    if (speaker->muted) {
        guest_tell(speaker, "An administrator has muted you.");
        return;
    }
    if (!chat_allows(host, speaker))
        return;
    message line = {MESSAGE_CHAT, .chat = *said};
    line.chat.from = speaker->character;
    memcpy(line.chat.name, speaker->name, NAME_SIZE);
    recording_hear(&host->replays, &line.chat);
    log_info("'%s' says%s: %s", speaker->name, said->team_only ? " to the team" : "", said->text);
    for (int i = 0; i < host->guests.count; i++) {
        const guest *listener = host->guests.items[i];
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
    for (int i = 0; i < host->guests.count; i++)
        if (host->guests.items[i]->seated)
            message_send(host->net, host->guests.items[i]->peer, &line);
}

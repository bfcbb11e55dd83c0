#include "server/host/chat.h"

#include <string.h>

#include "common/base/log.h"

/* The limit on everyone together keeps a crowd's chat from costing players squared. */
static const rate own_lines = {.a_second = 1, .burst = 5}, all_lines = {.a_second = 5, .burst = 20};

/* Spectators are a side of their own. */
static int32_t side_of(const server *host, const guest *visitor) {
    const entity *player = world_find(host->play->game, guest_character(visitor));
    return visitor->spectator ? -1 : player ? player->team : TEAM_NONE;
}

void chat_relay(server *host, guest *speaker, const message_chat *said) {
    if (!said->text[0] || !speaker->seated)
        return;
    if (!rate_limit_allows(&speaker->chat, own_lines, server_play_time(host)) ||
        !rate_limit_allows(&host->chat, all_lines, server_play_time(host))) {
        message_send(speaker->net, speaker->peer,
                     &(message){MESSAGE_CHAT,
                                .chat.text = "Too much chat at once: that line was not sent."});
        return;
    }
    message line = {MESSAGE_CHAT, .chat = *said};
    line.chat.from = guest_character(speaker);
    memcpy(line.chat.name, speaker->name, NAME_SIZE);
    log_info("'%s' says%s: %s", speaker->name, said->team_only ? " to the team" : "", said->text);
    for (int i = 0; i < host->guests.count; i++) {
        const guest *listener = host->guests.items[i];
        if (listener->seated &&
            (!said->team_only || side_of(host, listener) == side_of(host, speaker)))
            message_send(listener->net, listener->peer, &line);
    }
}

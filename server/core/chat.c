#include "server/core/chat.h"

#include <stdarg.h>

#include "common/base/text.h"
#include "common/program/log.h"

enum { DELIVERIES_A_SECOND = 5000, QUIET_SECONDS = 10 };

/* Spectators are a side of their own. */
static int32_t side_of(const sessions *sessions, const session *session) {
    const entity *player = world_find(rounds_world(sessions->rounds), session->character);
    return session->spectator ? -1 : player ? player->team : TEAM_NONE;
}

/* The limit on everyone together keeps a crowd's chat from costing players squared, so a small
 * server never meets it. Those who seldom speak have a second one, which no flood can use up. */
static bool has_room_for_line(chat_room *room, session *speaker) {
    static const rate own_lines = {.a_second = 1, .burst = 5};
    double now = room->sessions->clock.play;
    double a_second = fmax(5, (double)DELIVERIES_A_SECOND / room->sessions->all.count);
    rate all_lines = {a_second, .burst = 4 * a_second};
    bool is_quiet = speaker->chat.full_at == 0 || now > speaker->chat.full_at + QUIET_SECONDS;
    return rate_limit_allows(&speaker->chat, own_lines, now) &&
           (rate_limit_allows(&room->all_lines, all_lines, now) ||
            (is_quiet && rate_limit_allows(&room->quiet_lines, all_lines, now)));
}

uint64_t chat_identity(const session *speaker) {
    return speaker->name.look ^ speaker->address;
}

/* The speaker's place in the listener's list, or -1. */
static int find_ignored(const session *listener, uint64_t identity) {
    for (int i = 0; i < listener->ignored.count; i++)
        if (listener->ignored.items[i] == identity)
            return i;
    return -1;
}

bool chat_is_ignored(const session *listener, uint64_t identity) {
    return find_ignored(listener, identity) >= 0;
}

void chat_set_ignored(session *listener, const session *speaker, bool ignored) {
    int place = find_ignored(listener, chat_identity(speaker));
    if (place >= 0)
        LIST_REMOVE(listener->ignored, place);
    if (ignored && listener->ignored.count == IGNORED_MAX)
        LIST_REMOVE(listener->ignored, 0);
    if (ignored)
        listener->ignored.items[listener->ignored.count++] = chat_identity(speaker);
}

void chat_relay(chat_room *room, session *speaker, const message_chat *said) {
    const sessions *sessions = room->sessions;
    if (!said->text[0] || !speaker->seated)
        return;
    if (speaker->muted || !has_room_for_line(room, speaker)) {
        session_warn(speaker, sessions->clock.play,
                     speaker->muted ? "An administrator has muted you."
                                    : "Too much chat at once: that line was not sent.");
        return;
    }
    message line = {MESSAGE_CHAT, .chat = *said};
    line.chat.from = speaker->character;
    memcpy(line.chat.name, speaker->name.text, NAME_SIZE);
    recording_hear(&sessions->rounds->recording, &line.chat);
    log_info("'%s' says%s: %s", speaker->name.text, said->team_only ? " to the team" : "",
             said->text);
    for (int i = 0; i < sessions->all.count; i++) {
        const session *listener = sessions->all.items[i];
        if (listener->seated && !chat_is_ignored(listener, chat_identity(speaker)) &&
            (!said->team_only || side_of(sessions, listener) == side_of(sessions, speaker)))
            message_send(listener->net, listener->peer, &line);
    }
}

void chat_announce(chat_room *room, const char *format, ...) {
    const sessions *sessions = room->sessions;
    char text[2 * CHAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    log_info("the server says: %s", text);
    message line = {.type = MESSAGE_CHAT};
    text_clean(line.chat.text, CHAT_SIZE, text);
    recording_hear(&sessions->rounds->recording, &line.chat);
    for (int i = 0; i < sessions->all.count; i++)
        if (sessions->all.items[i]->seated)
            message_send(sessions->net, sessions->all.items[i]->peer, &line);
}

void chat_tell_administrators(const chat_room *room, const char *text) {
    for (int i = 0; i < room->sessions->all.count; i++)
        if (room->sessions->all.items[i]->seated && room->sessions->all.items[i]->administers)
            session_tell(room->sessions->all.items[i], "%s", text);
}

static void pass_on(chat_room *room, const mode_message *line) {
    if (line->kind == MODE_MESSAGE_LOG)
        log_info("%s", line->text);
    else if (!line->listener)
        chat_announce(room, "%s", line->text);
    for (int i = 0; line->listener && i < room->sessions->all.count; i++)
        if (room->sessions->all.items[i]->character == line->listener)
            session_tell(room->sessions->all.items[i], "%s", line->text);
}

void chat_speak_for_mode(chat_room *room) {
    match *match = room->sessions->rounds->match;
    world *world = match->world;
    for (int i = 0; i < world->messages.count; i++)
        pass_on(room, &world->messages.items[i]);
    world->messages.count = 0;
    if (!*world->fault || match->has_told_fault)
        return;
    match->has_told_fault = true;
    log_error("%s", world->fault);
    chat_announce(room, "The script of this mode has failed, which ends the round.");
    chat_tell_administrators(room, world->fault);
}

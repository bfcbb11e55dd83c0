#include "server/core/commands/client_commands.h"

#include <inttypes.h>

#include "common/base/text.h"
#include "common/net/address.h"

typedef struct thinking_text {
    char text[64];
} thinking_text;

/* It is empty unless the session is a player in lockstep that has loaded the match. */
static thinking_text describe_thinking(const sessions *sessions, const session *session) {
    const session_thinking *thinking = &session->thinking;
    double owed = session->turn.owes ? sessions->clock.now - thinking->asked_at : 0;
    thinking_text words = {""};
    if (sessions->take_turns && (session->character || session->turn.ready))
        text_format(words.text, sizeof words.text, ", %" PRId64 " views in %.3f s",
                    thinking->answers, thinking->seconds + owed);
    return words;
}

/* Only administrators see addresses. */
static void list_session(const request *request, int index, const session *session) {
    const entity *player = world_find(rounds_world(request->server->rounds), session->character);
    bool trusted = !request->caller || request->caller->administers;
    request_list(request, index, "#%" PRId64 " %s, score %d, %.0f ms%s%s%s%s%s%s%s: %s",
                 session->number,
                 session->spectator ? "spectator"
                 : session->bot     ? "bot"
                                    : "player",
                 player ? player->character.score : 0,
                 1000 * session->net->quality(session->net, session->peer).round_trip,
                 trusted ? ", " : "", trusted ? address_to_text(session->address).text : "",
                 session->is_browser ? ", browser" : "",
                 session->stage == SESSION_LOADING && !session->turn.ready ? ", loading" : "",
                 session->administers ? ", administrator" : "", session->muted ? ", muted" : "",
                 describe_thinking(request->server->sessions, session).text, session->name.text);
}

bool command_status(const request *request, problem *why) {
    (void)why;
    const server *server = request->server;
    const world *world = rounds_world(server->rounds);
    request_reply(request, "%s: %s on %s, %s; %d of %d players, %d spectators, %d bots, %d shots",
                  server->config.name, world->mode->info.name, world_map(world)->title,
                  server->pause.paused ? "paused" : phase_names[world->match.phase],
                  server->rounds->players, server->config.max_players, server->rounds->spectators,
                  server->rounds->bots.all.count, world->projectile_count);
    if (server->sessions->browser_players > 0)
        request_reply(request, "players in a browser: %d", server->sessions->browser_players);
    for (int i = 0, listed = 0;
         i < server->sessions->all.count && request_lists_more(request, listed); i++)
        if (server->sessions->all.items[i]->seated)
            list_session(request, listed++, server->sessions->all.items[i]);
    return true;
}

bool command_say(const request *request, problem *why) {
    (void)why;
    chat_announce(&request->server->chat, "%s", request->arguments);
    return true;
}

bool command_login(const request *request, problem *why) {
    if (!*request->server->config.admin_password)
        return FAIL(why, "this server has no admin_password, so nobody can log in");
    admission_offer_password(&request->server->admission, request->caller, PASSWORD_ADMIN,
                             request->arguments);
    return true;
}

static bool set_ignored(const request *request, bool ignored, problem *why) {
    session *listener = request->caller,
            *speaker = request_find_session(request->server, request->arguments, why);
    if (!speaker)
        return false;
    chat_set_ignored(listener, speaker, ignored);
    request_reply(request, "You will %s what %s says.", ignored ? "not see" : "see",
                  speaker->name.text);
    return true;
}

bool command_ignore(const request *request, problem *why) {
    return set_ignored(request, true, why);
}

bool command_unignore(const request *request, problem *why) {
    return set_ignored(request, false, why);
}

bool command_votekick(const request *request, problem *why) {
    const session *target = request_find_session(request->server, request->arguments, why);
    return target && kick_vote_call(&request->server->social.kick, request->caller, target, why);
}

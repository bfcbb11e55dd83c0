#include "server/core/commands/people_commands.h"

#include <inttypes.h>

#include "common/net/address.h"
#include "server/core/admission.h"
#include "server/core/chat.h"

/* Only administrators see addresses. */
static void list_session(const request *request, int index, const session *each) {
    const entity *player = world_find(request->server->match->world, each->character);
    bool trusted = !request->caller || request->caller->administers;
    request_list(request, index, "#%" PRId64 " %s, score %d, %.0f ms%s%s%s%s: %s", each->number,
                 each->spectator ? "spectator"
                 : each->bot     ? "bot"
                                 : "player",
                 player ? player->character.score : 0,
                 1000 * each->net->quality(each->net, each->peer).round_trip, trusted ? ", " : "",
                 trusted ? address_to_text(each->address).text : "",
                 each->administers ? ", administrator" : "", each->muted ? ", muted" : "",
                 each->name.text);
}

bool command_status(const request *request, problem *why) {
    (void)why;
    const server *server = request->server;
    const world *world = server->match->world;
    request_reply(request, "%s: %s on %s, %s; %d of %d players, %d spectators, %d bots, %d shots",
                  server->config.name, world->mode->info.name, world_map(world)->title,
                  server->paused ? "paused" : phase_names[world->match.phase], server->players,
                  server->config.max_players, server->spectators, server->bots.all.count,
                  world->projectile_count);
    for (int i = 0, listed = 0; i < server->sessions.count && request_lists_more(request, listed);
         i++)
        if (server->sessions.items[i]->seated)
            list_session(request, listed++, server->sessions.items[i]);
    return true;
}

bool command_say(const request *request, problem *why) {
    (void)why;
    chat_announce(request->server, "%s", request->arguments);
    return true;
}

bool command_login(const request *request, problem *why) {
    if (!*request->server->config.admin_password)
        return FAIL(why, "this server has no admin_password, so nobody can log in");
    admission_offer_password(request->server, request->caller, PASSWORD_ADMIN, request->arguments);
    return true;
}

static bool set_ignored(const request *request, bool ignored, problem *why) {
    session *listener = request->caller,
            *speaker = request_find_session(request->server, request->arguments, why);
    if (!speaker)
        return false;
    int place = chat_find_ignored(listener, speaker);
    if (place >= 0)
        LIST_REMOVE(listener->ignored, place);
    if (ignored && listener->ignored.count == IGNORED_MAX)
        LIST_REMOVE(listener->ignored, 0);
    if (ignored)
        listener->ignored.items[listener->ignored.count++] = speaker->number;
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

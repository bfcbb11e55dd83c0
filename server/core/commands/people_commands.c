#include "server/core/commands/people_commands.h"

#include <inttypes.h>

#include "common/net/address.h"
#include "server/core/admission.h"
#include "server/core/chat.h"

/* Only administrators see addresses. */
static void list_session(const request *asked, int index, const session *each) {
    const entity *player = world_find(asked->host->play->game, each->character);
    bool trusted = !asked->caller || asked->caller->administers;
    request_list(asked, index, "#%" PRId64 " %s, score %d, %.0f ms%s%s%s%s: %s", each->number,
                 each->spectator ? "spectator"
                 : each->bot     ? "bot"
                                 : "player",
                 player ? player->character.score : 0,
                 1000 * each->net->quality(each->net, each->peer).round_trip, trusted ? ", " : "",
                 trusted ? address_to_text(each->address).text : "",
                 each->administers ? ", administrator" : "", each->muted ? ", muted" : "",
                 each->name.text);
}

bool command_status(const request *asked, problem *why) {
    (void)why;
    const server *host = asked->host;
    const world *game = host->play->game;
    request_reply(asked, "%s: %s on %s, %s; %d of %d players, %d spectators, %d bots, %d shots",
                  host->config.name, game->mode->name, world_map(game)->title,
                  host->paused ? "paused" : phase_names[game->match.phase], host->players,
                  host->config.max_players, host->spectators, host->bots.all.count,
                  game->projectile_count);
    for (int i = 0, listed = 0; i < host->sessions.count && request_lists_more(asked, listed); i++)
        if (host->sessions.items[i]->seated)
            list_session(asked, listed++, host->sessions.items[i]);
    return true;
}

bool command_say(const request *asked, problem *why) {
    (void)why;
    chat_announce(asked->host, "%s", asked->arguments);
    return true;
}

bool command_login(const request *asked, problem *why) {
    if (!*asked->host->config.admin_password)
        return FAIL(why, "this server has no admin_password, so nobody can log in");
    admission_offer_password(asked->host, asked->caller, PASSWORD_ADMIN, asked->arguments);
    return true;
}

static bool set_ignored(const request *asked, bool ignored, problem *why) {
    session *listener = asked->caller,
            *speaker = request_find_session(asked->host, asked->arguments, why);
    if (!speaker)
        return false;
    int place = chat_find_ignored(listener, speaker);
    if (place >= 0)
        LIST_REMOVE(listener->ignored, place);
    if (ignored && listener->ignored.count == IGNORED_MAX)
        LIST_REMOVE(listener->ignored, 0);
    if (ignored)
        listener->ignored.items[listener->ignored.count++] = speaker->number;
    request_reply(asked, "You will %s what %s says.", ignored ? "not see" : "see",
                  speaker->name.text);
    return true;
}

bool command_ignore(const request *asked, problem *why) {
    return set_ignored(asked, true, why);
}

bool command_unignore(const request *asked, problem *why) {
    return set_ignored(asked, false, why);
}

#include "server/host/admin/people_commands.h"

#include <arpa/inet.h>
#include <inttypes.h>

#include "common/base/log.h"
#include "common/net/udp.h"
#include "server/host/guests/admission.h"
#include "server/host/guests/chat.h"

/* Only administrators see addresses. */
static void list_guest(const request *asked, int index, const guest *each) {
    const entity *player = world_find(asked->host->play->game, each->character);
    bool trusted = !asked->caller || asked->caller->administers;
    request_list(asked, index, "#%" PRId64 " %s, score %d, %.0f ms%s%s%s%s: %s", each->number,
                 each->spectator ? "spectator"
                 : each->bot     ? "bot"
                                 : "player",
                 player ? player->character.score : 0,
                 1000 * each->net->quality(each->net, each->peer).round_trip, trusted ? ", " : "",
                 trusted ? udp_describe_host(each->address).text : "",
                 each->administers ? ", administrator" : "", each->muted ? ", muted" : "",
                 each->name);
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
    for (int i = 0, listed = 0; i < host->guests.count; i++)
        if (host->guests.items[i]->seated)
            list_guest(asked, listed++, host->guests.items[i]);
    return true;
}

bool command_say(const request *asked, problem *why) {
    (void)why;
    chat_announce(asked->host, "%s", asked->arguments);
    return true;
}

bool command_login(const request *asked, problem *why) {
    server *host = asked->host;
    guest *caller = asked->caller;
    if (!*host->config.admin_password)
        return FAIL(why, "this server has no admin_password, so nobody can log in");
    guess result =
        admission_try_password(host, caller, host->config.admin_password, asked->arguments);
    if (result != GUESS_RIGHT)
        return FAIL(why, result == GUESS_WRONG ? "that is not the password"
                                               : "too many wrong passwords; wait a minute");
    caller->administers = true;
    log_info("'%s' at %s is now an administrator", caller->name,
             udp_describe_host(caller->address).text);
    request_reply(asked, "You are an administrator. /help lists the commands.");
    return true;
}

bool command_kick(const request *asked, problem *why) {
    guest *visitor = request_find_guest(asked->host, asked->arguments, why);
    if (!visitor)
        return false;
    if (visitor->hosts)
        return FAIL(why, "%s is hosting this server", visitor->name);
    request_reply(asked, "kicked %s", visitor->name);
    admission_send_away(asked->host, visitor, FAREWELL_KICKED);
    return true;
}

bool command_ban(const request *asked, problem *why) {
    server *host = asked->host;
    uint32_t address;
    const char *name = "";
    if (inet_pton(AF_INET, asked->arguments, &address) != 1) {
        const guest *visitor = request_find_guest(host, asked->arguments, why);
        if (!visitor)
            return false;
        address = visitor->address;
        name = visitor->name;
    }
    if (!bans_add(&host->banned, address, name, why))
        return false;
    request_reply(asked, "banned %s", udp_describe_host(address).text);
    admission_enforce_bans(host);
    return true;
}

bool command_unban(const request *asked, problem *why) {
    if (!bans_remove(&asked->host->banned, asked->arguments, why))
        return false;
    request_reply(asked, "unbanned %s", asked->arguments);
    return true;
}

bool command_bans(const request *asked, problem *why) {
    (void)why;
    int listed = 0;
    const cJSON *ban;
    request_reply(asked, "%d banned", cJSON_GetArraySize(asked->host->banned.names));
    cJSON_ArrayForEach(ban, asked->host->banned.names) {
        request_list(asked, listed++, "%s %s", ban->string,
                     cJSON_IsString(ban) ? ban->valuestring : "");
    }
    return true;
}

static bool set_muted(const request *asked, bool muted, problem *why) {
    guest *visitor = request_find_guest(asked->host, asked->arguments, why);
    if (!visitor)
        return false;
    visitor->muted = muted;
    request_reply(asked, "%s %s", muted ? "muted" : "unmuted", visitor->name);
    return true;
}

bool command_mute(const request *asked, problem *why) {
    return set_muted(asked, true, why);
}

bool command_unmute(const request *asked, problem *why) {
    return set_muted(asked, false, why);
}

static bool set_ignored(const request *asked, bool ignored, problem *why) {
    guest *listener = asked->caller,
          *speaker = request_find_guest(asked->host, asked->arguments, why);
    if (!speaker)
        return false;
    int place = chat_find_ignored(listener, speaker);
    if (place >= 0)
        LIST_REMOVE(listener->ignored, place);
    if (ignored && listener->ignored.count == IGNORED_MAX)
        LIST_REMOVE(listener->ignored, 0);
    if (ignored)
        listener->ignored.items[listener->ignored.count++] = speaker->number;
    request_reply(asked, "You will %s what %s says.", ignored ? "not see" : "see", speaker->name);
    return true;
}

bool command_ignore(const request *asked, problem *why) {
    return set_ignored(asked, true, why);
}

bool command_unignore(const request *asked, problem *why) {
    return set_ignored(asked, false, why);
}

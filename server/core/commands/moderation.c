#include "server/core/commands/moderation.h"

#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/net/address.h"

bool command_kick(const request *request, problem *why) {
    session *session = request_find_session(request->server, request->arguments, why);
    if (!session)
        return false;
    if (session->hosts)
        return FAIL(why, "%s is hosting this server", session->name.text);
    request_reply(request, "kicked %s", session->name.text);
    admission_kick(&request->server->admission, session);
    return true;
}

static bool find_target(const server *server, const char *typed, ban *entry, problem *why) {
    *entry = (ban){.until = BAN_FOREVER};
    if (address_from_text(typed, &entry->address))
        return true;
    person found;
    if (!request_find_person(server, typed, &found, why))
        return false;
    entry->address = found.address;
    entry->only_name = found.present ? found.present->behind_proxy : found.departure->behind_proxy;
    memcpy(entry->name, found.name->text, NAME_SIZE);
    return true;
}

/* Reads `typed` as WHO TIME [REASON], with TIME in the word that follows `gap`. */
static bool read_timed_ban(const server *server, const char *typed, const char *gap, ban *ban,
                           problem *why) {
    const char *word = gap + strspn(gap, " ");
    int length = (int)strcspn(word, " ");
    file_path term = file_path_of("%.*s", length, word);
    bool forever = strcasecmp(term.text, "forever") == 0;
    int64_t seconds = 0;
    if (!(forever || text_to_duration(term.text, &seconds)) ||
        !find_target(server, file_path_of("%.*s", (int)(gap - typed), typed).text, ban, why))
        return false;
    ban->until = forever ? BAN_FOREVER : admission_date(&server->admission) + seconds;
    text_clean(ban->reason, CHAT_SIZE, word + length);
    return true;
}

/* A name may hold spaces and even a time, so every reading is tried, and only one may fit. */
static bool read_ban(const server *server, const char *typed, ban *entry, problem *why) {
    int readings = find_target(server, typed, entry, why);
    if (readings == 0 && strchr(typed, ' '))
        text_append(
            why->text, sizeof why->text,
            ". A reason follows a time, as in: ban WHO 2h REASON, or ban WHO forever REASON");
    for (const char *gap = typed; (gap = strchr(gap, ' ')); gap += strspn(gap, " ")) {
        ban timed;
        if (read_timed_ban(server, typed, gap, &timed, why)) {
            *entry = timed;
            readings++;
        }
    }
    if (readings > 1)
        return FAIL(why, "that could mean several people; 'status' gives each a #number");
    return readings == 1;
}

/* A change is confirmed only once a crash could not undo it. */
PRINTF_LIKE(2) static void confirm_when_saved(const request *request, const char *format, ...) {
    waiting_command *confirmation = &request->server->commands.confirmation;
    confirmation->caller = request->caller ? request->caller->number : 0;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(confirmation->text, sizeof confirmation->text, format, arguments);
    va_end(arguments);
}

static void report_ban(const request *request, const ban *ban, int64_t now) {
    ban_terms terms = bans_describe(ban, now);
    confirm_when_saved(request, "banned %s%s%s",
                       ban->only_name ? ban->name : address_to_text(ban->address).text,
                       *terms.text ? " " : "", terms.text);
    if (ban->only_name)
        request_reply(request, "Only that name is banned, as others may share its proxy or tunnel. "
                               "To ban addresses, name the proxy in web_proxy.");
}

bool command_ban(const request *request, problem *why) {
    server *server = request->server;
    int64_t now = admission_date(&server->admission);
    ban ban;
    if (!read_ban(server, request->arguments, &ban, why))
        return false;
    if (!ban.only_name && address_is_local_browser(ban.address))
        return FAIL(
            why,
            "that would ban everyone behind a proxy on this machine. Ban a name, or set web_proxy");
    if (bans_count(&server->admission.bans, now) >= BANS_MAX)
        return FAIL(why, "there may be at most %d bans; use a firewall for more", BANS_MAX);
    bans_put(&server->admission.bans, &ban);
    report_ban(request, &ban, now);
    admission_enforce_bans(&server->admission);
    return true;
}

/* NULL on failure. */
static const ban *find_ban(const server *server, const char *typed, problem *why) {
    uint32_t address = 0;
    bool is_address = address_from_text(typed, &address);
    const ban *found = NULL;
    for (int i = 0; i < server->admission.bans.all.count; i++) {
        const ban *each = &server->admission.bans.all.items[i];
        if (each->until <= admission_date(&server->admission) ||
            (is_address ? each->address != address : strcasecmp(each->name, typed) != 0))
            continue;
        if (found && found->address != each->address) {
            problem_set(why, "several are banned as '%.40s'; give the address, from 'bans'", typed);
            return NULL;
        }
        if (found && is_address && found->only_name && each->only_name) {
            problem_set(why, "several names are banned at %s; give one, from 'bans'", typed);
            return NULL;
        }
        found = each;
    }
    if (!found)
        problem_set(why, "'%.40s' is not banned; 'bans' lists those who are", typed);
    return found;
}

bool command_unban(const request *request, problem *why) {
    admission_refresh_bans(&request->server->admission);
    const ban *found = find_ban(request->server, request->arguments, why);
    if (!found)
        return false;
    ban lifted = *found;
    lifted.until = 0;
    bans_put(&request->server->admission.bans, &lifted);
    confirm_when_saved(request, "unbanned %s", request->arguments);
    return true;
}

bool command_bans(const request *request, problem *why) {
    (void)why;
    admission_refresh_bans(&request->server->admission);
    const ban_list *bans = &request->server->admission.bans;
    int64_t now = admission_date(&request->server->admission);
    request_reply(request, "%d banned", bans_count(bans, now));
    for (int i = 0, listed = 0; i < bans->all.count; i++) {
        const ban *each = &bans->all.items[i];
        ban_terms terms = bans_describe(each, now);
        if (each->until > now)
            request_list(request, listed++, "%s %s%s%s%s", address_to_text(each->address).text,
                         each->name, each->only_name ? " (only this name)" : "",
                         *terms.text ? ", " : "", terms.text);
    }
    return true;
}

static bool set_muted(const request *request, bool muted, problem *why) {
    person found;
    if (!request_find_person(request->server, request->arguments, &found, why))
        return false;
    *(found.present ? &found.present->muted : &found.departure->muted) = muted;
    request_reply(request, "%s %s", muted ? "muted" : "unmuted", found.name->text);
    return true;
}

bool command_mute(const request *request, problem *why) {
    return set_muted(request, true, why);
}

bool command_unmute(const request *request, problem *why) {
    return set_muted(request, false, why);
}

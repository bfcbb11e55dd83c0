#include "server/core/commands/commands.h"

#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/program/log.h"
#include "server/core/commands/client_commands.h"
#include "server/core/commands/match_commands.h"
#include "server/core/commands/moderation.h"
#include "server/core/commands/world_commands.h"
#include "server/core/reload.h"

/* The console is an administrator, but no client. */
typedef enum audience { FOR_ALL, FOR_SESSIONS, FOR_ADMINISTRATORS } audience;

typedef struct command {
    const char *name, *arguments; /* Those in brackets may be left out. */
    audience users;
    command_routine *run;
    const char *help;
} command;

static command_routine command_help;

/* Where two have one name, the first that the caller may use is run. */
// clang-format off
static const command table[] = {
    {"help",     "",                  FOR_ALL,            command_help,     "list the commands"},
    {"status",   "",                  FOR_ALL,            command_status,   "the match, and who is here"},
    {"say",      "TEXT",              FOR_ADMINISTRATORS, command_say,      "tell everyone"},
    {"kick",     "WHO",               FOR_ADMINISTRATORS, command_kick,     "keep someone out for a minute, by name or #number"},
    {"ban",      "WHO|ADDRESS [TIME [REASON]]", FOR_ADMINISTRATORS, command_ban, "keep an address out, for a time such as 2h or forever"},
    {"unban",    "NAME|ADDRESS",      FOR_ADMINISTRATORS, command_unban,    "let it in again"},
    {"bans",     "",                  FOR_ADMINISTRATORS, command_bans,     "list the bans"},
    {"mute",     "WHO",               FOR_ADMINISTRATORS, command_mute,     "keep someone's chat from everyone"},
    {"unmute",   "WHO",               FOR_ADMINISTRATORS, command_unmute,   "let it through again"},
    {"map",      "[MAP]",             FOR_ADMINISTRATORS, command_map,      "play this map now, or else the next round"},
    {"mode",     "MODE",              FOR_ADMINISTRATORS, command_mode,     "play this mode now"},
    {"lobby",    "",                  FOR_ADMINISTRATORS, command_lobby,    "go back to the lobby, to pick teams again"},
    {"set",      "[KEY [VALUE]]",     FOR_ADMINISTRATORS, command_set,      "show or change a setting or a rule, until a reload"},
    {"pause",    "",                  FOR_ADMINISTRATORS, command_pause,    "stop the world, or start it again"},
    {"resume",   "",                  FOR_ADMINISTRATORS, command_resume,   "start it again"},
    {"spawn",    "WHAT COLUMN ROW",   FOR_ADMINISTRATORS, command_spawn,    "add a bot, a pickup or enemies"},
    {"teleport", "WHO COLUMN ROW",    FOR_ADMINISTRATORS, command_teleport, "move a character"},
    {"tile",     "TILE COLUMN ROW",   FOR_ADMINISTRATORS, command_tile,     "change a cell for this round: wall, floor, or as in a map file"},
    {"reload",   "",                  FOR_ADMINISTRATORS, command_reload,   "read the settings, maps, scripts and bans again"},
    {"shutdown", "",                  FOR_ADMINISTRATORS, command_shutdown, "tell everyone, and stop the server"},
    {"vote",     "[MAP]",             FOR_SESSIONS,         command_vote,     "vote for the next map, or list them"},
    {"votekick", "WHO",               FOR_SESSIONS,         command_votekick, "call a vote to kick someone, or agree with one"},
    {"ignore",   "WHO",               FOR_SESSIONS,         command_ignore,   "keep someone's chat from yourself"},
    {"unignore", "WHO",               FOR_SESSIONS,         command_unignore, "hear it again"},
    {"mute",     "WHO",               FOR_SESSIONS,         command_ignore,   NULL},
    {"unmute",   "WHO",               FOR_SESSIONS,         command_unignore, NULL},
    {"login",    "PASSWORD",          FOR_SESSIONS,         command_login,    "become an administrator"},
};
// clang-format on

static bool may_use(const session *caller, const command *row) {
    return row->users == FOR_ALL ||
           (row->users == FOR_SESSIONS ? caller != NULL : !caller || caller->administers);
}

/* NULL on failure. */
static const command *find(const session *caller, const char *name, size_t length, problem *why) {
    bool exists = false;
    for (const command *row = table; row < table + COUNT_OF(table); row++) {
        bool named = strlen(row->name) == length && strncasecmp(row->name, name, length) == 0;
        if (named && may_use(caller, row))
            return row;
        exists |= named;
    }
    if (exists)
        problem_set(why, caller ? "only an administrator can do that; see /login"
                                : "that is for players");
    else
        problem_set(why, "there is no command '%.*s'; 'help' lists them", int_min((int)length, 40),
                    name);
    return NULL;
}

/* A mode's command is left out if one of the server's has its name, and so would be run instead. */
static bool command_help(const request *request, problem *why) {
    for (const command *row = table; row < table + COUNT_OF(table); row++)
        if (row->help && may_use(request->caller, row))
            request_reply(request, "%s%s%s%s: %s", request->caller ? "/" : "", row->name,
                          *row->arguments ? " " : "", row->arguments, row->help);
    const mode *mode = rounds_world(request->server->rounds)->mode;
    for (int i = 0; request->caller && i < MODE_COMMANDS_MAX && *mode->commands[i]; i++)
        if (!find(request->caller, mode->commands[i], strlen(mode->commands[i]), why))
            request_reply(request, "/%s: a command of %s", mode->commands[i], mode->info.title);
    return true;
}

/* Returns its number, or -1. The server's own commands come first. */
static int find_modes_command(const mode *mode, const char *name, size_t length) {
    for (int i = 0; i < MODE_COMMANDS_MAX; i++)
        if (length && strlen(mode->commands[i]) == length &&
            strncasecmp(mode->commands[i], name, length) == 0)
            return i;
    return -1;
}

/* A mode may repeat what it is told, so the muted have no commands. */
static bool run_modes_command(const request *request, int number, problem *why) {
    const session *caller = request->caller;
    if (!caller || !world_find(rounds_world(request->server->rounds), caller->character))
        return FAIL(why, "that is for those who are playing");
    if (request->server->pause.paused || (caller->muted && *request->arguments))
        return FAIL(why, caller->muted ? "an administrator has muted you" : "the game is paused");
    world_change change = {CHANGE_COMMAND, caller->character, .what = number};
    text_clean(change.text, sizeof change.text, request->arguments);
    if (!request->server->sessions->take_turns)
        rounds_change_world(request->server->rounds, &change);
    else if (caller->turn.command.subject)
        return FAIL(why, "a turn has room for one command");
    else
        request->caller->turn.command = change;
    return true;
}

static bool run(server *server, session *caller, const char *line, problem *why) {
    size_t length = strcspn(line, " ");
    const request request = {server, caller, line + length + strspn(line + length, " ")};
    const command *row = find(caller, line, length, why);
    int own = find_modes_command(rounds_world(server->rounds)->mode, line, length);
    if (!row)
        return own >= 0 && run_modes_command(&request, own, why);
    if (*request.arguments ? !*row->arguments : *row->arguments && *row->arguments != '[')
        return FAIL(why, "use it as: %s %s", row->name, row->arguments);
    /* The value of a `set` is not logged, because it could be a password. */
    if (caller && row->users == FOR_ADMINISTRATORS)
        log_info("'%s' commands: %s %.*s", caller->name.text, row->name,
                 row->run == command_set ? (int)strcspn(request.arguments, " =") : CHAT_SIZE,
                 request.arguments);
    return row->run(&request, why);
}

static void run_and_answer(server *server, session *caller, const char *line) {
    problem why;
    if (!run(server, caller, line, &why))
        request_reply(&(request){server, caller, ""}, "error: %s", why.text);
    server_follow_match(server);
}

bool commands_must_wait(const server *server) {
    return reload_is_pending(server) || *server->commands.confirmation.text;
}

/* NULL for the console, and for one who has left. */
static session *find_caller(const server *server, const waiting_command *command) {
    for (int i = 0; i < server->sessions->all.count; i++) {
        session *session = server->sessions->all.items[i];
        if (session->seated && session->number == command->caller)
            return session;
    }
    return NULL;
}

static void finish_reload(server *server) {
    command_queue *queue = &server->commands;
    command_routine *continuation = queue->continuation;
    queue->continuation = NULL;
    problem why;
    bool done = reload_finish(server, &why);
    /* The caller is looked for only now, since a reload may bring a ban on it. */
    const request request = {server, find_caller(server, &queue->unfinished),
                             queue->unfinished.text};
    if (!continuation && !done) {
        log_error("%s", why.text);
        chat_tell_administrators(&server->chat, why.text);
    } else if (continuation && !(done && continuation(&request, &why))) {
        request_reply(&request, "error: %s", why.text);
    }
    server_follow_match(server);
}

static void run_oldest(server *server) {
    command_queue *queue = &server->commands;
    waiting_command oldest = queue->waiting.items[0];
    memmove(queue->waiting.items, queue->waiting.items + 1,
            sizeof oldest * (size_t)--queue->waiting.count);
    session *caller = find_caller(server, &oldest);
    if (caller || !oldest.caller)
        run_and_answer(server, caller, oldest.text);
}

static void confirm_bans(server *server) {
    waiting_command *confirmation = &server->commands.confirmation;
    const request request = {server, find_caller(server, confirmation), ""};
    request_reply(&request, "%s", confirmation->text);
    if (server->admission.bans.unsaved.count > 0)
        request_reply(&request, "That holds, but cannot be saved yet; the log says why.");
    *confirmation->text = '\0';
}

void commands_catch_up(server *server) {
    for (;;) {
        if (reload_is_pending(server) && reload_is_ready(server))
            finish_reload(server);
        else if (*server->commands.confirmation.text &&
                 !admission_is_saving_bans(&server->admission))
            confirm_bans(server);
        else if (!commands_must_wait(server) && server->commands.waiting.count > 0)
            run_oldest(server);
        else
            return;
    }
}

static void wait_in_line(server *server, session *caller, const char *line) {
    if (server->commands.waiting.count == WAITING_COMMANDS_MAX) {
        request_reply(&(request){server, caller, ""},
                      "error: %d commands are waiting for a map to load, so that one was not run",
                      WAITING_COMMANDS_MAX);
        return;
    }
    waiting_command command = {.caller = caller ? caller->number : 0};
    text_format(command.text, sizeof command.text, "%s", line);
    LIST_PUSH(server->commands.waiting, command);
}

void commands_run(server *server, session *caller, const char *line) {
    char clean[COMMAND_LINE_SIZE];
    text_clean(clean, sizeof clean, line + (*line == '/'));
    if (!*clean || (caller && !caller->seated))
        return;
    /* Only the caller is answered, so nobody's commands use up what anyone else may send. */
    static const rate own_commands = {.a_second = 1, .burst = 5};
    if (caller && !caller->administers &&
        !rate_limit_allows(&caller->commands, own_commands, server->sessions->clock.play)) {
        session_warn(caller, server->sessions->clock.play,
                     "Too many commands at once: that one was not run.");
        return;
    }
    if (commands_must_wait(server) && (!caller || caller->administers))
        wait_in_line(server, caller, clean);
    else
        run_and_answer(server, caller, clean);
    if (server->waits_for_maps)
        commands_catch_up(server);
}

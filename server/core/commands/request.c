#include "server/core/commands/request.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/os/output.h"
#include "server/core/reload.h"

enum { LINES_IN_GAME = 24 };

bool request_then(const request *request, command_routine *continuation, problem *why) {
    if (!reload_is_pending(request->server))
        return continuation(request, why);
    command_queue *queue = &request->server->commands;
    queue->continuation = continuation;
    queue->unfinished.caller = request->caller ? request->caller->number : 0;
    text_format(queue->unfinished.text, sizeof queue->unfinished.text, "%s", request->arguments);
    return true;
}

static void reply(const request *request, const char *format, va_list arguments) {
    char raw[1024], line[sizeof raw];
    vsnprintf(raw, sizeof raw, format, arguments);
    text_clean(line, sizeof line, raw);
    if (request->caller)
        session_tell(request->caller, "%s", line);
    else
        output_line(OUTPUT_STANDARD, "%s", line);
}

void request_reply(const request *request, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    reply(request, format, arguments);
    va_end(arguments);
}

void request_list(const request *request, int index, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!request->caller || index < LINES_IN_GAME)
        reply(request, format, arguments);
    else if (index == LINES_IN_GAME)
        request_reply(request, "(and more)");
    va_end(arguments);
}

bool request_lists_more(const request *request, int index) {
    return !request->caller || index <= LINES_IN_GAME;
}

typedef enum likeness { UNLIKE, SAME_START, SAME } likeness;

/* No name begins as a #number does. */
static likeness compare(const char *typed, int64_t number, const player_name *name) {
    char tag[24];
    snprintf(tag, sizeof tag, "#%" PRId64, number);
    if (number == 0 || !*typed)
        return UNLIKE;
    if (strcmp(typed, tag) == 0 || strcasecmp(typed, name->text) == 0)
        return SAME;
    return strncasecmp(typed, name->text, strlen(typed)) == 0 ? SAME_START : UNLIKE;
}

/* Counts those whose likeness to `typed` is `wanted`. Departures from one address count as one
 * person. */
static int count_alike(const server *server, const char *typed, likeness wanted, bool gone,
                       person *found) {
    int count = 0;
    for (int i = 0; i < server->sessions->all.count && !gone; i++) {
        session *session = server->sessions->all.items[i];
        if (session->seated && compare(typed, session->number, &session->name) == wanted &&
            count++ == 0)
            *found = (person){session, NULL, &session->name, session->address};
    }
    for (int i = 0; i < server->sessions->departures.kept.count && gone; i++) {
        departure *departure = &server->sessions->departures.kept.items[i];
        if (compare(typed, departure->number, &departure->name) != wanted)
            continue;
        count += count == 0 || departure->address != found->address;
        if (!found->departure || departure->left_at >= found->departure->left_at)
            *found = (person){NULL, departure, &departure->name, departure->address};
    }
    return count;
}

/* The whole name of one who has left beats the start of another's. Otherwise a ban that came a
 * moment too late would fall on a bystander. */
bool request_find_person(const server *server, const char *typed, person *found, problem *why) {
    *found = (person){0};
    int count = count_alike(server, typed, SAME, false, found);
    count = count ? count : count_alike(server, typed, SAME, true, found);
    count = count ? count : count_alike(server, typed, SAME_START, false, found);
    return count == 1 ||
           FAIL(why, "'%.40s' names %s; 'status' and the log give each a #number", typed,
                count ? "several people" : "nobody who is here or has left lately");
}

session *request_find_session(const server *server, const char *typed, problem *why) {
    person found;
    if (!request_find_person(server, typed, &found, why))
        return NULL;
    if (!found.present)
        problem_set(why, "%s has left", found.name->text);
    return found.present;
}

/* Cuts the last word from `text`, and returns it. */
static const char *cut_last_word(char *text) {
    char *word = strrchr(text, ' ');
    if (!word)
        return "";
    for (char *gap = word; gap >= text && (*gap == ' ' || *gap == ','); gap--)
        *gap = '\0';
    return word + 1;
}

bool request_read_cell(const request *request, char words[CHAT_SIZE], cell *at, problem *why) {
    const tilemap *map = world_map(rounds_world(request->server->rounds));
    snprintf(words, CHAT_SIZE, "%s", request->arguments);
    const char *row = cut_last_word(words), *column = cut_last_word(words);
    if (!*column)
        return FAIL(why, "end with a column and a row, as in '3 4'");
    return (text_to_int(column, 0, map->width - 1, &at->x, why) || FAIL_AT(why, "the column")) &&
           (text_to_int(row, 0, map->height - 1, &at->y, why) || FAIL_AT(why, "the row"));
}

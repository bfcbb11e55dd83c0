#include "server/core/commands/request.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/os/output.h"

enum { LINES_IN_GAME = 24 };

static void reply(const request *asked, const char *format, va_list arguments) {
    char raw[1024], line[sizeof raw];
    vsnprintf(raw, sizeof raw, format, arguments);
    text_clean(line, sizeof line, raw);
    if (asked->caller)
        session_tell(asked->caller, "%s", line);
    else
        output_line(OUTPUT_STANDARD, "%s", line);
}

void request_reply(const request *asked, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    reply(asked, format, arguments);
    va_end(arguments);
}

void request_list(const request *asked, int index, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!asked->caller || index < LINES_IN_GAME)
        reply(asked, format, arguments);
    else if (index == LINES_IN_GAME)
        request_reply(asked, "(and more)");
    va_end(arguments);
}

bool request_lists_more(const request *asked, int index) {
    return !asked->caller || index <= LINES_IN_GAME;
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

/* Counts those who are this like `typed`. Departures from one address count as one person. */
static int count_alike(const server *host, const char *typed, likeness wanted, bool gone,
                       person *found) {
    int count = 0;
    for (int i = 0; i < host->sessions.count && !gone; i++) {
        session *each = host->sessions.items[i];
        if (each->seated && compare(typed, each->number, &each->name) == wanted && count++ == 0)
            *found = (person){each, NULL, &each->name, each->address};
    }
    for (int i = 0; i < host->departed.kept.count && gone; i++) {
        departure *each = &host->departed.kept.items[i];
        if (compare(typed, each->number, &each->name) != wanted)
            continue;
        count += count == 0 || each->address != found->address;
        if (!found->gone || each->left_at >= found->gone->left_at)
            *found = (person){NULL, each, &each->name, each->address};
    }
    return count;
}

/* The whole name of one who has left beats the start of another's. Otherwise a ban that came a
 * moment too late would fall on a bystander. */
bool request_find_person(const server *host, const char *typed, person *found, problem *why) {
    *found = (person){0};
    int count = count_alike(host, typed, SAME, false, found);
    count = count ? count : count_alike(host, typed, SAME, true, found);
    count = count ? count : count_alike(host, typed, SAME_START, false, found);
    return count == 1 ||
           FAIL(why, "'%.40s' names %s; 'status' and the log give each a #number", typed,
                count ? "several people" : "nobody who is here or has left lately");
}

session *request_find_session(const server *host, const char *typed, problem *why) {
    person found;
    if (!request_find_person(host, typed, &found, why))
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

bool request_read_cell(const request *asked, char words[CHAT_SIZE], cell *at, problem *why) {
    const tilemap *map = world_map(asked->host->play->game);
    snprintf(words, CHAT_SIZE, "%s", asked->arguments);
    const char *row = cut_last_word(words), *column = cut_last_word(words);
    if (!*column)
        return FAIL(why, "end with a column and a row, as in '3 4'");
    return (text_to_int(column, 0, map->width - 1, &at->x, why) || FAIL_AT(why, "the column")) &&
           (text_to_int(row, 0, map->height - 1, &at->y, why) || FAIL_AT(why, "the row"));
}

#include "server/host/admin/request.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

#include "common/base/text.h"

enum { LINES_IN_GAME = 24 };

static void reply(const request *asked, const char *format, va_list arguments) {
    char raw[1024], line[sizeof raw];
    vsnprintf(raw, sizeof raw, format, arguments);
    text_clean(line, sizeof line, raw);
    if (asked->caller) {
        guest_tell(asked->caller, "%s", line);
    } else {
        puts(line);
        fflush(stdout);
    }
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

/* A number beats a name that looks like one, and a whole name beats the start of another. */
static int likeness(const guest *visitor, const char *typed) {
    char number[24];
    snprintf(number, sizeof number, "#%" PRId64, visitor->number);
    if (!visitor->seated || !*typed)
        return 0;
    if (typed[0] == '#' && typed[1] && !typed[1 + strspn(typed + 1, "0123456789")])
        return strcmp(typed, number) == 0;
    return strcasecmp(typed, visitor->name) == 0
               ? 2
               : strncasecmp(typed, visitor->name, strlen(typed)) == 0;
}

guest *request_find_guest(const server *host, const char *typed, problem *why) {
    guest *found = NULL;
    int best = 0, ties = 0;
    for (int i = 0; i < host->guests.count; i++) {
        int score = likeness(host->guests.items[i], typed);
        if (score > best) {
            found = host->guests.items[i];
            best = score;
            ties = 0;
        }
        ties += score == best;
    }
    if (found && ties == 1)
        return found;
    problem_set(why, "'%.40s' names %s; 'status' gives each a #number", typed,
                found ? "several who are here" : "nobody who is connected");
    return NULL;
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

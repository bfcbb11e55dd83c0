/* The name that a misspelt one was most likely meant to be. */
#ifndef COMMON_PROGRAM_NAME_GUESS_H
#define COMMON_PROGRAM_NAME_GUESS_H

#include <stdbool.h>

/* Set `typed`, and leave the rest zero. */
typedef struct name_guess {
    const char *typed;
    const char *nearest; /* It stays NULL until a name is offered that is at all like `typed`. */
    int cost;
} name_guess;

/* `name` must outlive the guess. The order of the offers makes no difference. */
void name_guess_offer(name_guess *guess, const char *name);

typedef struct name_hint {
    char text[80];
} name_hint;

/* "; the nearest is 'NAME'", with `prefix` before the name; or "" if none was near. */
name_hint name_guess_hint(const name_guess *guess, const char *prefix);

/* Whether two names differ only in letter case, hyphens, underscores and blanks. */
bool names_are_same(const char *a, const char *b);

#endif

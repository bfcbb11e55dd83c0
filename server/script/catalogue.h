/* Finding a mode by what was typed: one that is built in, a script that is shipped or lies in the
 * user's data folder, or a script's file. */
#ifndef SERVER_SCRIPT_CATALOGUE_H
#define SERVER_SCRIPT_CATALOGUE_H

#include "server/script/script.h"

typedef struct listed_mode {
    char name[64];
} listed_mode;
typedef LIST(listed_mode) mode_listing;

/* The built-in modes, then the shipped scripts, then the user's. The caller frees `items`. */
mode_listing catalogue_list(void);

/* Whether it is a file's path, and not a name. */
bool catalogue_is_path(const char *typed);
/* Whether catalogue_open has anything to try. It loads nothing. */
bool catalogue_check(const char *typed, problem *why);
/* Returns a mode that the caller holds, or NULL. A relative path is looked for first beside
 * `neighbour`, which may be empty. */
const mode *catalogue_open(const char *typed, const char *neighbour, problem *why);
/* The same for a mode that is only to be looked at, whose `print`s are left out. */
const mode *catalogue_open_quietly(const char *typed, const char *neighbour, problem *why);

#endif

/* A mode that is written in Lua. docs/scripting.md says how one is written. */
#ifndef SERVER_SCRIPT_SCRIPT_H
#define SERVER_SCRIPT_SCRIPT_H

#include "common/formats/map_source.h"
#include "server/script/script_def.h"

/* Each of these returns a mode that the caller holds, or NULL. The second reads no file. */
const mode *script_load(const char *path, problem *why);
const mode *script_compile(const char *path, const char *source, problem *why);

/* All that follows takes a mode that is built in too. */
static inline bool mode_is_script(const mode *mode) {
    return mode->holders != NULL;
}
/* That of a mode which is built in is empty. */
const char *mode_source(const mode *mode);
/* Whether the two would play alike. */
bool modes_are_alike(const mode *a, const mode *b);

/* Whether it has drawn its map, or has one beside it, and so is played on no other. */
bool mode_has_own_map(const mode *mode);
/* Loads the map that the mode is played on when `source` is asked for, with the mode's sprites. The
 * script and its files are added to the source's. */
bool mode_load_map(const mode *mode, const map_source *source, tilemap *map, problem *why);
/* Whether the mode can begin a round in this world, which is made and thrown away. */
bool mode_try(const world_def *def, problem *why);

/* The number of the mode's setting that has this name, or -1. */
int mode_find_setting(const mode *mode, const char *name);
/* Gives that setting a value, as it is typed. */
bool mode_assign_setting(const mode *mode, int number, const char *text, mode_settings *settings,
                         problem *why);
rule_text mode_show_setting(const mode *mode, int number, const mode_settings *settings);
/* Lists them on standard output, as rules_print does the rules. */
void mode_print_settings(const mode *mode, const mode_settings *settings);

#endif

/* A map that a script draws in text, with a character for each cell. */
#ifndef SERVER_SCRIPT_DRAWN_MAP_H
#define SERVER_SCRIPT_DRAWN_MAP_H

#include "server/script/script_def.h"

/* Checks the text, and keeps it as the script's `drawing`. */
bool drawn_map_read(script_def *script, const char *text, problem *why);
/* The caller frees the result. */
tilemap drawn_map_build(const script_def *script);

#endif

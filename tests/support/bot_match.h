/* A match of the server's bots, with no server round it. It needs no test library, so that it also
 * runs in WebAssembly. One may be open at a time. */
#ifndef TESTS_SUPPORT_BOT_MATCH_H
#define TESTS_SUPPORT_BOT_MATCH_H

#include "server/core/rounds/server_bots.h"

extern server_bots bots_in_play;

/* The match takes the terrain. */
match *bot_match_open(mode_id mode, terrain *terrain, int bots, skill_level level);
void bot_match_close(match *match);
void bot_match_add(match *match, skill_level level);
void bot_match_step(match *match);

/* The tests run under gcc, clang and WebAssembly, and all must give this. A change to the rules or
 * the brains changes it: then put in the new number. */
#define PINNED_HASH 0xe97d7678d487eec6U
uint64_t bot_match_play_pinned(void);

#endif

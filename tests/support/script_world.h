/* Worlds whose mode is a script, on an open floor of 40x24. */
#ifndef TESTS_SUPPORT_SCRIPT_WORLD_H
#define TESTS_SUPPORT_SCRIPT_WORLD_H

#include "server/game/world_change.h"
#include "server/script/script.h"

/* The script is called test.lua. There is no warm-up, shield or pickup. The players, who are called
 * p1, p2 and so on, have joined and not yet spawned. NULL if the script does not load. */
world *script_world_open(const char *source, int players, problem *why);
void script_world_close(world *world);

/* How the script fails as it loads, or in so many ticks with two players; or else "". */
problem script_world_failure(const char *source, int ticks);

/* Makes a script from the bytes, which calls the API with all sorts of arguments from every hook,
 * and plays it. It asserts that the world stays fit to be sent, and that a second one goes alike
 * when it is restored from the first. Returns how many of the calls raised no error. */
int script_world_play_monkey(bytes choices);

#endif

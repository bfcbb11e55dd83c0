/* The global `game`, and the part of it that is about the round: its time, its timers and its end.
 */
#ifndef SERVER_SCRIPT_API_GAME_H
#define SERVER_SCRIPT_API_GAME_H

#include "server/script/language/vm.h"

/* Adds `game`, `settings`, `state` and `print` to the table on top of the stack. */
void game_open(lua_State *lua);

#endif

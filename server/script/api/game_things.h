/* The functions of `game` that add and find things. */
#ifndef SERVER_SCRIPT_API_GAME_THINGS_H
#define SERVER_SCRIPT_API_GAME_THINGS_H

#include "server/script/language/vm.h"

extern const luaL_Reg game_thing_functions[];

#endif

/* The functions of `game` that ask about the map, and change it. */
#ifndef SERVER_SCRIPT_API_GAME_MAP_H
#define SERVER_SCRIPT_API_GAME_MAP_H

#include "server/script/language/vm.h"

extern const luaL_Reg game_map_functions[];

#endif

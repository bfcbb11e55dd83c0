/* What a script can do to a thing, as in player:move_to(place). */
#ifndef SERVER_SCRIPT_API_METHODS_H
#define SERVER_SCRIPT_API_METHODS_H

#include "server/script/language/vm.h"

extern const luaL_Reg thing_methods[];

/* The abilities that the arguments from this one on name, with a bit for each. */
int32_t argument_abilities(lua_State *lua, int first);

#endif

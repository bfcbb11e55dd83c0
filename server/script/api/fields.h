/* What a script can read and set on a thing, as in player.health. */
#ifndef SERVER_SCRIPT_API_FIELDS_H
#define SERVER_SCRIPT_API_FIELDS_H

#include "server/script/language/vm.h"

/* Gives every thing its fields, and these methods. */
void fields_open(lua_State *lua, const luaL_Reg *methods);

/* Keeps the piece for the player or the team at that index or, with nil, shows it to all. */
void fields_show_to(lua_State *lua, entity *piece, int index);
/* Fails unless the world had room for changed cells. */
void fields_require_room(lua_State *lua, bool had_room);

#endif

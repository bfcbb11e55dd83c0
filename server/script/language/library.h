/* The part of Lua's standard library that a script has. Nothing in it reaches outside the state,
 * shows an address, or does work that it has not paid for. */
#ifndef SERVER_SCRIPT_LANGUAGE_LIBRARY_H
#define SERVER_SCRIPT_LANGUAGE_LIBRARY_H

#include "server/script/language/vm.h"

/* Pushes a table of the library's globals. */
void library_open(lua_State *lua);
/* Replaces that table with the one that a file sees, which takes new globals only while it loads.
 */
void library_guard_globals(lua_State *lua);

/* Pushes what `tostring` would give, and returns it. */
const char *library_to_text(lua_State *lua, int index);

#endif

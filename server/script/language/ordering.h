/* `pairs`, `next` and `table.sort`, with an order that depends on nothing but the data: numbers,
 * then strings, booleans and things. */
#ifndef SERVER_SCRIPT_LANGUAGE_ORDERING_H
#define SERVER_SCRIPT_LANGUAGE_ORDERING_H

#include "server/script/language/vm.h"

/* Pushes a list of the keys of any table, in order, and returns how many there are. */
int ordering_push_keys(lua_State *lua, int table);

int ordering_next(lua_State *lua);
int ordering_pairs(lua_State *lua);
/* It is stable, where Lua's own chooses its pivots by the clock. */
int ordering_sort(lua_State *lua);

#endif

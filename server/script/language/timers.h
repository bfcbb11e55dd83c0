/* Functions that are to be called later. They wait in the store, so that a saved world has them:
 * one of the file's own by its number, and one that a hook has made as its code and the values of
 * the locals that it uses. */
#ifndef SERVER_SCRIPT_LANGUAGE_TIMERS_H
#define SERVER_SCRIPT_LANGUAGE_TIMERS_H

#include "server/script/language/vm.h"

/* One that `repeats` goes on until its function returns false. */
void timers_add(lua_State *lua, int function, int32_t ticks, bool repeats);

bool timers_are_due(const world *world);
/* Calls the first that is due. */
void timers_call_next(lua_State *lua);

#endif

/* The most work that matching a Lua pattern could take. Nothing can stop a match once it has begun,
 * so it is paid for beforehand. */
#ifndef SERVER_SCRIPT_LANGUAGE_PATTERN_COST_H
#define SERVER_SCRIPT_LANGUAGE_PATTERN_COST_H

#include "server/script/language/vm.h"

/* The subject and the pattern are the first two on the stack, and `find` is Lua's own. Unless it
 * `anchors`, the pattern is tried at every place even if it begins with ^. */
double pattern_cost(lua_State *lua, lua_CFunction find, bool anchors);

#endif

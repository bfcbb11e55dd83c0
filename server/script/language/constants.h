/* What a file has made by the time that it has loaded: its globals, its locals, and the tables and
 * functions that those lead to. None of it is saved with a world, so none of it may change. Each
 * table and function is numbered, alike in every state, so that the store can name it. */
#ifndef SERVER_SCRIPT_LANGUAGE_CONSTANTS_H
#define SERVER_SCRIPT_LANGUAGE_CONSTANTS_H

#include "server/script/language/vm.h"

/* Replaces the table on top of the stack with an empty one that shows its contents. `miss` answers
 * for any key that it lacks, and `assign` takes every assignment. Either may be NULL. */
void constants_wrap(lua_State *lua, lua_CFunction miss, lua_CFunction assign);
/* For a library: fails with the nearest of its names. */
int constants_miss_name(lua_State *lua);
/* For an `assign` that has found nothing wrong. */
int constants_assign(lua_State *lua);

/* Makes constants of all that the value on top of the stack leads to, and pops it. */
void constants_freeze(lua_State *lua, bool is_library);

/* Whether no script could tell the two apart. */
bool constants_are_same(lua_State *lua, int first, int second);
_Noreturn void constants_fail_local(lua_State *lua, const char *name);
/* Call it when a hook has returned. It fails if any of the file's
 * locals has been changed. */
void constants_check_locals(lua_State *lua);

#endif

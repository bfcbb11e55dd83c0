/* The global `mode`, in which a file describes its mode and puts its hooks. */
#ifndef SERVER_SCRIPT_API_DESCRIPTION_H
#define SERVER_SCRIPT_API_DESCRIPTION_H

#include "server/script/language/vm.h"

typedef struct hook_def {
    const char *name;
    bool is_for_any_phase;
} hook_def;
extern const hook_def hook_defs[HOOK_COUNT];

/* Pushes an empty `mode`. */
void description_open(lua_State *lua);
/* These two take the `mode` at that index, once the file has run. The first fills in the script,
 * and the second the state's SLOT_HOOKS. */
void description_read(lua_State *lua, int index, script_def *script);
void description_bind_hooks(lua_State *lua, int index);

#endif

/* `state`, and the tables in it. Their contents are in the world's store, and a script holds empty
 * tables that stand for them. So Lua itself remembers nothing from one call to the next. */
#ifndef SERVER_SCRIPT_LANGUAGE_STATE_H
#define SERVER_SCRIPT_LANGUAGE_STATE_H

#include "server/script/language/vm.h"

/* The store's first tables. The last has a table for each entity whose `data` has been asked for.
 */
enum { TABLE_TIMERS = 1, TABLE_STATE, TABLE_THING_DATA };

void state_open(lua_State *lua);

/* The number of the table that the value stands for, or 0. */
int32_t state_table_of(lua_State *lua, int index);
int32_t state_add_table(lua_State *lua);
void state_push(lua_State *lua, datum stored);

/* Reads a value that can be a key in the store. False if it is of another sort. */
bool state_to_key(lua_State *lua, int index, loose_datum *key);
/* Reads any plain value, or a function of the file's. A table of Lua's own is moved into the store,
 * and stands for its copy from then on. */
loose_datum state_to_datum(lua_State *lua, int index);
void state_put(lua_State *lua, int32_t table, const loose_datum *key, const loose_datum *value);

static inline loose_datum state_integer(int64_t whole) {
    return (loose_datum){{DATUM_INTEGER, .whole = whole}, ""};
}

/* Call it when the script has returned. It frees what nothing leads to any more, and fails if
 * too much is left. */
void state_tidy(lua_State *lua);

#endif

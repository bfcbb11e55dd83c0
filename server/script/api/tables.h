/* The values that a script reads and writes as if they were in tables: the rules, the teams' scores
 * and its own settings. */
#ifndef SERVER_SCRIPT_API_TABLES_H
#define SERVER_SCRIPT_API_TABLES_H

#include "server/script/language/vm.h"

void tables_open(lua_State *lua);
/* Those of a character or, with 0, of the world. */
void tables_push_rules(lua_State *lua, entity_id owner);
void tables_push_scores(lua_State *lua);
void tables_push_settings(lua_State *lua);

/* The number of the rule that the string names. */
int argument_rule(lua_State *lua, int index);
/* Gives the rule the value at that index, and leaves "name=value" in `assignment`. */
void argument_rule_value(lua_State *lua, int index, rules *changed, int number,
                         char assignment[48]);

#endif

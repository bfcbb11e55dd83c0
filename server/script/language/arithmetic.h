/* `math` and the operator ^, with the same results on every machine. C libraries round their sines
 * and powers differently, so these use only the operations whose results IEEE 754 fixes. */
#ifndef SERVER_SCRIPT_LANGUAGE_ARITHMETIC_H
#define SERVER_SCRIPT_LANGUAGE_ARITHMETIC_H

#include "server/script/language/vm.h"

/* Pushes the table `math`. */
void arithmetic_open(lua_State *lua);

/* Lua computes a ^ b with the C library, unless an operand is no number. So this returns the source
 * with each of those written as a ^true^ b, which reaches a metamethod. The caller frees it. */
bytes arithmetic_divert_powers(bytes source);

#endif

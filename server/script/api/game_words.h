/* What a script shows to people: banners, counters, chat, and `print` for the host's log. */
#ifndef SERVER_SCRIPT_API_GAME_WORDS_H
#define SERVER_SCRIPT_API_GAME_WORDS_H

#include "server/script/language/vm.h"

/* The words of a world's `mode_memory`. */
enum { MEMORY_WORK_LEFT, MEMORY_CHAT_DEBT, MEMORY_LOG_DEBT };

extern const luaL_Reg game_word_functions[];
int game_print(lua_State *lua);

/* Call it each tick. A script may say only so much in a second, and the rest is dropped. */
void game_words_step(world *world);

#endif

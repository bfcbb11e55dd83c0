/* A Lua state with limits on its work and its memory.
 *
 * Work is counted and never timed, so that two worlds fail at the same tick: one unit is one Lua
 * instruction, and each C function charges for what it does. That also bounds the memory. A script
 * that sets out to do so can still make single instructions slow or large in ways that Lua does not
 * report, such as by filling one bucket of a hash table. The clock and the allocator stop those. */
#ifndef SERVER_SCRIPT_LANGUAGE_VM_H
#define SERVER_SCRIPT_LANGUAGE_VM_H

#include <lauxlib.h>
#include <lua.h>

#include "common/program/name_guess.h"
#include "server/script/script_def.h"

enum { VM_TEXT_MAX = 32 << 10 };

/* Places in Lua's registry. */
typedef enum vm_slot {
    SLOT_HOOKS = LUA_RIDX_LAST + 1, /* The hooks by their numbers, and then the commands. */
    SLOT_CONSTANTS,                 /* Each constant by its number, and each number by it. */
    SLOT_WATCHER,
    SLOT_PROXIES,
    SLOT_PROXY_NUMBERS,
    SLOT_PROXY_METATABLE,
    SLOT_RULES_METATABLE,
    SLOT_PART_LINES,
    SLOT_END
} vm_slot;

typedef struct vm {
    lua_State *lua;
    const script_def *script;
    world *world;         /* It is NULL while the file is being loaded. */
    mode_store *store;    /* `state` is kept here. */
    const char *question; /* The name of the hook that is running, if that may only look. */

    int line; /* An error that is in none of the script's functions is put at this line. */
    int lines_to_print; /* While the file loads. */

    int64_t work_left;
    int64_t lag; /* The microseconds that long calls have taken. Past a limit, the next fails. */

    /* The rest is for the language's own files. */
    const char *doom; /* A limit has been passed, and no pcall can go on from that. */
    size_t heap_size, collect_at, allocated, text_overhead;
    int64_t next_clock_check;
    double clock_started;
    double exponent;
    lua_State *watcher;
    LIST(int) watched; /* Which upvalue of each function on the watcher's stack. */
    int constant_count;
} vm;

void vm_open(vm *vm);
void vm_close(vm *vm);

static inline vm *vm_of(lua_State *lua) {
    return *(vm **)lua_getextraspace(lua);
}

/* Calls `body` with `context` as its one argument, a light userdata. After a failure, which names
 * its file and line, the state is fit only to be closed. */
bool vm_run(vm *vm, lua_CFunction body, void *context, problem *why);

/* Sets `line` to where the function at that index begins. */
void vm_note_function(lua_State *lua, int index);
/* The line of the script that is running, or else `line`. */
int vm_line(lua_State *lua);
/* Raises an error at that line. */
_Noreturn void vm_fail(lua_State *lua, const char *format, ...) PRINTF_LIKE(2);
/* The same for a limit, whose error cannot be caught. `reason` must be a constant. */
_Noreturn void vm_doom(lua_State *lua, const char *reason);

void vm_charge(lua_State *lua, double work);

/* Offers each key of the table that is a string. */
void vm_offer_keys(lua_State *lua, name_guess *guess, int table);
/* Fails with "there is no WHAT 'TYPED'", and the nearest name if there is one. */
_Noreturn void vm_fail_unknown(lua_State *lua, const name_guess *guess, const char *what);

/* The string at that place on the stack, or else the name of its type. */
const char *vm_key_name(lua_State *lua, int index);

/* A script knows an entity as a light userdata that holds its id, so that two handles to it are
 * equal, cost no memory, and cannot dangle. 0 is pushed as nil. */
void vm_push_thing(lua_State *lua, entity_id id);
static inline entity_id vm_to_thing(lua_State *lua, int index) {
    return lua_islightuserdata(lua, index) ? (entity_id)(uintptr_t)lua_touserdata(lua, index) : 0;
}

/* Unlike lua_pushstring, this keeps no cache, so that it costs the same work in every state. */
static inline void vm_push_text(lua_State *lua, const char *text) {
    lua_pushlstring(lua, text, strlen(text));
}

#endif

#include "server/script/language/constants.h"

#include <math.h>

#include "server/script/language/ordering.h"
#include "server/script/language/state.h"

enum { WATCHED_MAX = 1024 };

static int refuse_change(lua_State *lua) {
    if (lua_type(lua, 2) == LUA_TSTRING)
        vm_fail(lua,
                "'%.40s' is in a table that was made as the file loaded, which cannot change "
                "afterwards; keep what changes in state",
                lua_tostring(lua, 2));
    vm_fail(lua, "this table was made as the file loaded, and cannot change afterwards; keep what "
                 "changes in state");
}

int constants_assign(lua_State *lua) {
    luaL_getmetafield(lua, 1, "contents");
    lua_insert(lua, 2);
    lua_rawset(lua, 2);
    return 0;
}

int constants_miss_name(lua_State *lua) {
    name_guess guess = {.typed = vm_key_name(lua, 2)};
    vm_offer_keys(lua, &guess, 1);
    vm_fail_unknown(lua, &guess, "function");
}

static int measure_contents(lua_State *lua) {
    luaL_getmetafield(lua, 1, "contents");
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, -1));
    return 1;
}

static void set_function(lua_State *lua, const char *name, lua_CFunction function) {
    lua_pushcfunction(lua, function);
    lua_setfield(lua, -2, name);
}

/* Pops the contents. */
static void show_contents(lua_State *lua, int shell, lua_CFunction assign) {
    lua_createtable(lua, 0, 4);
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, "contents");
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, "__index");
    set_function(lua, "__newindex", assign ? assign : refuse_change);
    set_function(lua, "__len", measure_contents);
    lua_setmetatable(lua, shell);
    lua_pop(lua, 1);
}

void constants_wrap(lua_State *lua, lua_CFunction miss, lua_CFunction assign) {
    if (miss) {
        lua_newtable(lua);
        set_function(lua, "__index", miss);
        lua_setmetatable(lua, -2);
    }
    lua_newtable(lua);
    lua_insert(lua, -2);
    show_contents(lua, lua_gettop(lua) - 1, assign);
}

/* Pops the value, and numbers it if it is an object that has no number yet. */
static void enlist(lua_State *lua) {
    int value = lua_gettop(lua), type = lua_type(lua, value);
    bool is_object = type == LUA_TFUNCTION || type == LUA_TUSERDATA ||
                     (type == LUA_TTABLE && !state_table_of(lua, value));
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_CONSTANTS);
    lua_pushvalue(lua, value);
    if (is_object && lua_rawget(lua, value + 1) == LUA_TNIL) {
        int number = ++vm_of(lua)->constant_count;
        lua_pushvalue(lua, value);
        lua_rawseti(lua, value + 1, number);
        lua_pushvalue(lua, value);
        lua_pushinteger(lua, number);
        lua_rawset(lua, value + 1);
    }
    lua_settop(lua, value - 1);
}

static void freeze_table(lua_State *lua, int table) {
    int count = ordering_push_keys(lua, table), keys = lua_gettop(lua);
    bool is_frozen = lua_getmetatable(lua, table);
    lua_newtable(lua);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, keys, i);
        lua_pushvalue(lua, -1);
        lua_gettable(lua, table);
        lua_pushvalue(lua, -1);
        enlist(lua);
        lua_rawset(lua, -3);
        lua_rawgeti(lua, keys, i);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
    if (!is_frozen)
        show_contents(lua, table, NULL);
}

/* The watcher's stack has each function that shares a local, and after it the local's value. */
static void watch(lua_State *lua, int function, int upvalue, int seen) {
    vm *vm = vm_of(lua);
    const void *local = lua_upvalueid(lua, function, upvalue);
    bool is_new = lua_rawgetp(lua, seen, local) == LUA_TNIL;
    lua_pop(lua, 1);
    if (!is_new)
        return;
    lua_pushboolean(lua, true);
    lua_rawsetp(lua, seen, local);
    if (vm->watched.count == WATCHED_MAX || !lua_checkstack(vm->watcher, LUA_MINSTACK))
        vm_fail(lua, "the file's functions may share at most %d locals", WATCHED_MAX);
    lua_pushvalue(lua, function);
    lua_getupvalue(lua, function, upvalue);
    lua_xmove(lua, vm->watcher, 2);
    LIST_PUSH(vm->watched, upvalue);
}

static void freeze_function(lua_State *lua, int function, int seen) {
    for (int i = 1; lua_getupvalue(lua, function, i); i++) {
        if (lua_iscfunction(lua, function))
            vm_fail(lua, "an iterator cannot be kept from the file's loading until later");
        vm_charge(lua, 10);
        enlist(lua);
        watch(lua, function, i, seen);
    }
}

void constants_freeze(lua_State *lua, bool is_library) {
    vm *vm = vm_of(lua);
    if (!vm->watcher) {
        vm->watcher = lua_newthread(lua);
        lua_rawseti(lua, LUA_REGISTRYINDEX, SLOT_WATCHER);
    }
    int done = vm->constant_count;
    enlist(lua);
    lua_newtable(lua);
    int seen = lua_gettop(lua), constants = seen + 1, value = seen + 2;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_CONSTANTS);
    for (; done < vm->constant_count; lua_settop(lua, constants)) {
        int type = lua_rawgeti(lua, constants, ++done);
        if (type == LUA_TTABLE)
            freeze_table(lua, value);
        else if (type == LUA_TFUNCTION && !is_library)
            freeze_function(lua, value, seen);
    }
    lua_pop(lua, 2);
}

bool constants_are_same(lua_State *lua, int first, int second) {
    if (lua_type(lua, first) != LUA_TNUMBER || lua_type(lua, second) != LUA_TNUMBER)
        return lua_rawequal(lua, first, second);
    double a = lua_tonumber(lua, first), b = lua_tonumber(lua, second);
    return (isnan(a) && isnan(b)) ||
           (lua_rawequal(lua, first, second) && !signbit(a) == !signbit(b) &&
            lua_isinteger(lua, first) == lua_isinteger(lua, second));
}

void constants_fail_local(lua_State *lua, const char *name) {
    vm_fail(lua,
            "this function has changed '%.40s', a local from outside it, which a saved world "
            "would lose; keep it as state.%.40s",
            name, name);
}

void constants_check_locals(lua_State *lua) {
    const vm *vm = vm_of(lua);
    vm_charge(lua, vm->watched.count);
    for (int i = 0; i < vm->watched.count; i++) {
        const char *name = lua_getupvalue(vm->watcher, 2 * i + 1, vm->watched.items[i]);
        if (!constants_are_same(vm->watcher, 2 * i + 2, -1))
            constants_fail_local(lua, name);
        lua_pop(vm->watcher, 1);
    }
}

#include "server/script/language/timers.h"

#include "server/script/language/constants.h"
#include "server/script/language/state.h"

/* The keys of a timer's table, in which each upvalue has its own number. */
enum { KEY_CODE = -1, KEY_PERIOD = 0 };

static void put(lua_State *lua, int32_t table, int64_t number, loose_datum value) {
    loose_datum key = state_integer(number);
    state_put(lua, table, &key, &value);
}

static datum get(lua_State *lua, int32_t table, int64_t number) {
    loose_datum key = state_integer(number);
    const store_entry *entry = mode_store_find(vm_of(lua)->store, table, &key);
    return entry ? entry->value : (datum){0};
}

/* The list is in order of when they are due, and then of when they were made. */
static void schedule(lua_State *lua, int32_t timer, int64_t ticks) {
    put(lua, TABLE_TIMERS, (vm_of(lua)->world->tick + ticks) * (1LL << 31) + timer,
        (loose_datum){{DATUM_TABLE, .whole = timer}, ""});
}

typedef struct dump {
    char *code;
    size_t size;
} dump;

static int write_code(lua_State *lua, const void *part, size_t size, void *context) {
    (void)lua;
    dump *out = context;
    if (out->code)
        memcpy(out->code + out->size, part, size);
    out->size += size;
    return 0;
}

static void keep_closure(lua_State *lua, int function, int32_t timer) {
    dump measured = {0};
    lua_pushvalue(lua, function);
    lua_dump(lua, write_code, &measured, false);
    vm_charge(lua, (double)measured.size / 2);
    dump written = {lua_newuserdatauv(lua, measured.size, 0), 0};
    lua_insert(lua, -2);
    lua_dump(lua, write_code, &written, false);
    put(lua, timer, KEY_CODE,
        (loose_datum){{DATUM_TEXT, .size = (int32_t)written.size}, written.code});
    lua_pop(lua, 2);
    for (int i = 1; lua_getupvalue(lua, function, i); i++) {
        put(lua, timer, i, state_to_datum(lua, -1));
        lua_pop(lua, 1);
    }
}

void timers_add(lua_State *lua, int function, int32_t ticks, bool repeats) {
    int32_t timer = state_add_table(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_CONSTANTS);
    lua_pushvalue(lua, function);
    if (lua_rawget(lua, -2) != LUA_TNIL || lua_iscfunction(lua, function))
        put(lua, timer, KEY_CODE, state_to_datum(lua, function));
    else
        keep_closure(lua, function, timer);
    lua_pop(lua, 2);
    put(lua, timer, KEY_PERIOD, state_integer(repeats ? ticks : 0));
    schedule(lua, timer, ticks);
}

bool timers_are_due(const world *world) {
    const store_entry *first = world->store.entries.items;
    return world->store.entries.count > 0 && first->table == TABLE_TIMERS &&
           first->key.whole >> 31 <= world->tick;
}

/* Pushes the function, and returns how many upvalues it has been given. */
static int push_function(lua_State *lua, int32_t timer) {
    datum code = get(lua, timer, KEY_CODE);
    if (code.type != DATUM_TEXT) {
        state_push(lua, code);
        return 0;
    }
    vm_charge(lua, code.size / 2.0);
    if (luaL_loadbufferx(lua, mode_store_read(vm_of(lua)->store, code).text, (size_t)code.size,
                         "timer", "b") != LUA_OK)
        lua_error(lua);
    for (int count = 0;; count++) {
        state_push(lua, get(lua, timer, count + 1));
        if (!lua_setupvalue(lua, -2, count + 1)) {
            lua_pop(lua, 1);
            return count;
        }
    }
}

void timers_call_next(lua_State *lua) {
    store_entry due = vm_of(lua)->store->entries.items[0];
    int32_t timer = (int32_t)due.value.whole;
    put(lua, TABLE_TIMERS, due.key.whole, (loose_datum){.text = ""});
    int upvalues = push_function(lua, timer), function = lua_gettop(lua);
    vm_note_function(lua, function);
    lua_pushvalue(lua, function);
    lua_call(lua, 0, 1);
    int64_t period = get(lua, timer, KEY_PERIOD).whole;
    if (period > 0 && (lua_isnil(lua, -1) || lua_toboolean(lua, -1)))
        schedule(lua, timer, period);
    for (int i = 1; i <= upvalues; i++) {
        const char *name = lua_getupvalue(lua, function, i);
        state_push(lua, get(lua, timer, i));
        if (!constants_are_same(lua, -2, -1))
            constants_fail_local(lua, name);
        lua_pop(lua, 2);
    }
}

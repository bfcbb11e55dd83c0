#include "server/script/language/state.h"

#include <math.h>

enum { STATE_BYTES_MAX = 1 << 20, GARBAGE_MIN = 4096, NESTING_MAX = 64, ACCESS_WORK = 8 };

static const char too_much[] = "state may hold at most 1 MiB, which is about 25,000 values";

int32_t state_table_of(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_PROXY_NUMBERS);
    lua_pushvalue(lua, index);
    lua_rawget(lua, -2);
    int32_t table = (int32_t)lua_tointeger(lua, -1);
    lua_pop(lua, 2);
    return table;
}

int32_t state_add_table(lua_State *lua) {
    mode_store *store = vm_of(lua)->store;
    if (store->last_table == INT32_MAX)
        vm_doom(lua, "too many tables have been put in state in this round");
    return ++store->last_table;
}

static void make_proxy(lua_State *lua, int index, int32_t table) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_PROXY_METATABLE);
    lua_setmetatable(lua, index);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_PROXIES);
    lua_pushvalue(lua, index);
    lua_rawseti(lua, -2, table);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_PROXY_NUMBERS);
    lua_pushvalue(lua, index);
    lua_pushinteger(lua, table);
    lua_rawset(lua, -3);
    lua_pop(lua, 2);
}

static void push_numbered(lua_State *lua, vm_slot slot, int64_t number) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, slot);
    lua_rawgeti(lua, -1, number);
    lua_replace(lua, -2);
}

static void push_proxy(lua_State *lua, int32_t table) {
    push_numbered(lua, SLOT_PROXIES, table);
    if (!lua_isnil(lua, -1))
        return;
    lua_pop(lua, 1);
    lua_newtable(lua);
    make_proxy(lua, lua_gettop(lua), table);
}

void state_push(lua_State *lua, datum stored) {
    double real;
    switch ((datum_type)stored.type) {
    case DATUM_NIL: lua_pushnil(lua); break;
    case DATUM_INTEGER: lua_pushinteger(lua, stored.whole); break;
    case DATUM_REAL:
        memcpy(&real, &stored.whole, sizeof real);
        lua_pushnumber(lua, real);
        break;
    case DATUM_TEXT:
        lua_pushlstring(lua, mode_store_read(vm_of(lua)->store, stored).text, (size_t)stored.size);
        break;
    case DATUM_BOOLEAN: lua_pushboolean(lua, (int)stored.whole); break;
    case DATUM_ENTITY: vm_push_thing(lua, (entity_id)stored.whole); break;
    case DATUM_TABLE: push_proxy(lua, (int32_t)stored.whole); break;
    case DATUM_CONSTANT: push_numbered(lua, SLOT_CONSTANTS, stored.whole); break;
    }
}

bool state_to_key(lua_State *lua, int index, loose_datum *key) {
    int is_whole;
    size_t size;
    *key = (loose_datum){.text = ""};
    switch (lua_type(lua, index)) {
    case LUA_TSTRING:
        key->text = lua_tolstring(lua, index, &size);
        key->datum = (datum){DATUM_TEXT, .size = (int32_t)size};
        return true;
    case LUA_TNUMBER: *key = state_integer(lua_tointegerx(lua, index, &is_whole)); return is_whole;
    case LUA_TBOOLEAN:
        key->datum = (datum){DATUM_BOOLEAN, .whole = lua_toboolean(lua, index)};
        return true;
    case LUA_TLIGHTUSERDATA:
        key->datum = (datum){DATUM_ENTITY, .whole = vm_to_thing(lua, index)};
        return true;
    default: return false;
    }
}

void state_put(lua_State *lua, int32_t table, const loose_datum *key, const loose_datum *value) {
    mode_store *store = vm_of(lua)->store;
    if (mode_store_size(store) > 2 * STATE_BYTES_MAX)
        vm_doom(lua, too_much);
    int moved = mode_store_put(store, table, key, value);
    int work = ACCESS_WORK + moved / 16 + (key->datum.size + value->datum.size) / 16;
    vm_charge(lua, work);
}

static loose_datum to_datum(lua_State *lua, int index, int depth);

static void put_pair(lua_State *lua, int32_t table, int key_index, int value_index, int depth) {
    loose_datum key;
    if (!state_to_key(lua, key_index, &key))
        vm_fail(lua,
                "a key in state must be a string, a whole number, a boolean or a thing, and "
                "this is %s",
                lua_type(lua, key_index) == LUA_TNUMBER ? "a fraction"
                                                        : luaL_typename(lua, key_index));
    if (lua_isfunction(lua, value_index))
        vm_fail(lua, "state holds only plain data, and '%.40s' is a function",
                vm_key_name(lua, key_index));
    loose_datum value = to_datum(lua, value_index, depth);
    state_put(lua, table, &key, &value);
}

typedef struct listed_pair {
    loose_datum key;
    int place;
} listed_pair;

static int compare_pairs(const void *a, const void *b) {
    return datum_compare(&((const listed_pair *)a)->key, &((const listed_pair *)b)->key);
}

/* Empties the table, and pushes a list of its keys and values by turns. Returns how many pairs. */
static int take_pairs(lua_State *lua, int index) {
    int count = 0;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, index); count++) {
        lua_rawseti(lua, -3, 2 * count + 2);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, 2 * count + 1);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, index);
    }
    return count;
}

/* The pairs go in the order of their keys, because that decides how the tables in it are numbered.
 */
static int32_t adopt(lua_State *lua, int index, int depth) {
    if (depth == NESTING_MAX)
        vm_fail(lua, "the tables in state may be nested at most %d deep", NESTING_MAX);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    int32_t table = state_add_table(lua);
    int count = take_pairs(lua, index), list = lua_gettop(lua);
    make_proxy(lua, index, table);
    vm_charge(lua, 4.0 * ACCESS_WORK * (count + 1));
    listed_pair *pairs = lua_newuserdatauv(lua, (size_t)count * sizeof *pairs, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, list, pairs[i].place = 2 * i + 1);
        if (!state_to_key(lua, -1, &pairs[i].key))
            pairs[i].key = (loose_datum){.text = ""};
        lua_pop(lua, 1);
    }
    qsort(pairs, (size_t)count, sizeof *pairs, compare_pairs);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, list, pairs[i].place);
        lua_rawgeti(lua, list, pairs[i].place + 1);
        put_pair(lua, table, list + 2, list + 3, depth + 1);
        lua_pop(lua, 2);
    }
    lua_pop(lua, 2);
    return table;
}

static int64_t constant_of(lua_State *lua, int index) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_CONSTANTS);
    lua_pushvalue(lua, index);
    lua_rawget(lua, -2);
    int64_t number = lua_tointeger(lua, -1);
    lua_pop(lua, 2);
    return number;
}

static datum object_to_datum(lua_State *lua, int index, int depth) {
    int64_t number = state_table_of(lua, index);
    if (number)
        return (datum){DATUM_TABLE, .whole = number};
    number = constant_of(lua, index);
    if (number)
        return (datum){DATUM_CONSTANT, .whole = number};
    if (!lua_istable(lua, index) || lua_getmetatable(lua, index))
        vm_fail(lua,
                "only plain data can be kept for later, and not a %s that a hook has made; define "
                "it at the top of the file",
                luaL_typename(lua, index));
    return (datum){DATUM_TABLE, .whole = adopt(lua, index, depth)};
}

static loose_datum to_datum(lua_State *lua, int index, int depth) {
    loose_datum value = {.text = ""};
    if (lua_type(lua, index) == LUA_TNUMBER && !lua_isinteger(lua, index)) {
        double real = lua_tonumber(lua, index);
        if (isnan(real))
            vm_fail(lua, "this is not a number (NaN), as 0/0 is not, and state cannot hold it");
        value.datum.type = DATUM_REAL;
        memcpy(&value.datum.whole, &real, sizeof real);
    } else if (!lua_isnil(lua, index) && !state_to_key(lua, index, &value)) {
        value.datum = object_to_datum(lua, index, depth);
    }
    return value;
}

loose_datum state_to_datum(lua_State *lua, int index) {
    return to_datum(lua, lua_absindex(lua, index), 0);
}

static int proxy_index(lua_State *lua) {
    loose_datum key;
    const store_entry *found =
        state_to_key(lua, 2, &key)
            ? mode_store_find(vm_of(lua)->store, state_table_of(lua, 1), &key)
            : NULL;
    int work = ACCESS_WORK + key.datum.size / 16;
    vm_charge(lua, work);
    state_push(lua, found ? found->value : (datum){0});
    return 1;
}

static int proxy_assign(lua_State *lua) {
    put_pair(lua, state_table_of(lua, 1), 2, 3, 0);
    return 0;
}

static int proxy_length(lua_State *lua) {
    vm_charge(lua, ACCESS_WORK);
    lua_pushinteger(lua, mode_store_length(vm_of(lua)->store, state_table_of(lua, 1)));
    return 1;
}

static void weaken(lua_State *lua, vm_slot slot, const char *side) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, slot);
    lua_newtable(lua);
    vm_push_text(lua, side);
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

void state_open(lua_State *lua) {
    static const luaL_Reg methods[] = {
        {"__index", proxy_index}, {"__newindex", proxy_assign}, {"__len", proxy_length}, {0}};
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_PROXY_METATABLE);
    luaL_setfuncs(lua, methods, 0);
    lua_pop(lua, 1);
    weaken(lua, SLOT_PROXIES, "v");
    weaken(lua, SLOT_PROXY_NUMBERS, "k");
    vm_of(lua)->store->last_table = TABLE_THING_DATA;
}

static void forget_data_of_the_gone(world *world) {
    loose_datum key = {.text = ""};
    for (const store_entry *entry;
         (entry = mode_store_after(&world->store, TABLE_THING_DATA, &key));) {
        key.datum = entry->key;
        if (!id_pool_has(&world->entity_ids, (entity_id)key.datum.whole))
            mode_store_put(&world->store, TABLE_THING_DATA, &key, &(loose_datum){.text = ""});
    }
}

void state_tidy(lua_State *lua) {
    const vm *vm = vm_of(lua);
    int32_t size = mode_store_size(vm->store);
    if (size <= int_min(2 * vm->store->kept_size + GARBAGE_MIN, STATE_BYTES_MAX))
        return;
    vm_charge(lua, 2 * vm->store->entries.count);
    if (vm->world)
        forget_data_of_the_gone(vm->world);
    /* The file may hold any table that it has made itself. */
    mode_store_collect(vm->store,
                       vm->world ? vm->script->first_store.last_table : vm->store->last_table);
    if (vm->store->kept_size > STATE_BYTES_MAX)
        vm_fail(lua, "%s", too_much);
}

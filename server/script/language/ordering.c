#include "server/script/language/ordering.h"

#include "server/script/language/state.h"

typedef struct sort_key {
    loose_datum plain;
    double real; /* The value of any number. */
    int place;
} sort_key;

static sort_key key_at(lua_State *lua, int index) {
    sort_key key = {0};
    bool is_number = lua_type(lua, index) == LUA_TNUMBER;
    if (!state_to_key(lua, index, &key.plain) && !is_number)
        vm_fail(lua, "a table that has tables or functions as its keys has no order to go by");
    key.real = is_number ? lua_tonumber(lua, index) : 0;
    if (is_number && !lua_isinteger(lua, index))
        key.plain.datum = (datum){.type = DATUM_REAL};
    return key;
}

static int compare_keys(const void *first, const void *second) {
    const sort_key *a = first, *b = second;
    if (a->plain.datum.type <= DATUM_REAL && b->plain.datum.type <= DATUM_REAL &&
        a->real != b->real)
        return a->real < b->real ? -1 : 1;
    return datum_compare(&a->plain, &b->plain);
}

/* Pushes the table that really holds the pairs, which for a frozen one is another. */
static int push_contents(lua_State *lua, int table) {
    if (luaL_getmetafield(lua, table, "contents") == LUA_TNIL)
        lua_pushvalue(lua, table);
    return lua_gettop(lua);
}

static int push_stored_keys(lua_State *lua, int32_t table) {
    const mode_store *store = vm_of(lua)->store;
    const store_entry *entry = mode_store_after(store, table, &(loose_datum){.text = ""});
    int count = 0;
    lua_newtable(lua);
    for (; entry && entry < store->entries.items + store->entries.count && entry->table == table;
         entry++) {
        state_push(lua, entry->key);
        lua_rawseti(lua, -2, ++count);
    }
    vm_charge(lua, 4 * count);
    return count;
}

int ordering_push_keys(lua_State *lua, int table) {
    table = lua_absindex(lua, table);
    int32_t stored = state_table_of(lua, table);
    if (stored)
        return push_stored_keys(lua, stored);
    int contents = push_contents(lua, table), unsorted = contents + 1, count = 0;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, contents);) {
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, unsorted, ++count);
    }
    vm_charge(lua, 20.0 * (count + 1));
    sort_key *keys = lua_newuserdatauv(lua, (size_t)count * sizeof *keys, 0);
    double text_size = 0;
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, unsorted, i + 1);
        keys[i] = key_at(lua, -1);
        keys[i].place = i + 1;
        text_size += keys[i].plain.datum.size;
        lua_pop(lua, 1);
    }
    vm_charge(lua, text_size / 16);
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, unsorted, keys[i].place);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, contents);
    lua_settop(lua, contents);
    return count;
}

static int next_stored(lua_State *lua, int32_t table) {
    loose_datum key = {.text = ""};
    if (!lua_isnil(lua, 2) && !state_to_key(lua, 2, &key))
        vm_fail(lua, "next was given a key that no table in state can have");
    vm_charge(lua, 12);
    const store_entry *entry = mode_store_after(vm_of(lua)->store, table, &key);
    state_push(lua, entry ? entry->key : (datum){0});
    state_push(lua, entry ? entry->value : (datum){0});
    return entry ? 2 : 1;
}

int ordering_next(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    int32_t stored = state_table_of(lua, 1);
    if (stored)
        return next_stored(lua, stored);
    bool is_first = lua_isnil(lua, 2);
    sort_key last = is_first ? (sort_key){0} : key_at(lua, 2);
    int count = ordering_push_keys(lua, 1);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, 3, i);
        sort_key key = key_at(lua, -1);
        if (is_first || compare_keys(&key, &last) > 0) {
            lua_pushvalue(lua, -1);
            lua_gettable(lua, 1);
            return 2;
        }
        lua_pop(lua, 1);
    }
    lua_pushnil(lua);
    return 1;
}

/* Its upvalues are the table, its keys, and how many of those have been given. */
static int next_listed(lua_State *lua) {
    for (lua_Integer given = lua_tointeger(lua, lua_upvalueindex(3));;) {
        vm_charge(lua, 4);
        lua_settop(lua, 0);
        if (lua_rawgeti(lua, lua_upvalueindex(2), ++given) == LUA_TNIL)
            return 1;
        lua_pushinteger(lua, given);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, 1);
        if (lua_gettable(lua, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
    }
}

int ordering_pairs(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    ordering_push_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_listed, 3);
    return 1;
}

enum { SORTED = 1, COMPARISON, FROM, TO };

static bool comes_before(lua_State *lua, lua_Integer first, lua_Integer second) {
    bool has_function = !lua_isnil(lua, COMPARISON);
    lua_pushvalue(lua, COMPARISON);
    bool is_text = lua_rawgeti(lua, FROM, first) == LUA_TSTRING;
    vm_charge(lua, 8 + (is_text ? (double)lua_rawlen(lua, -1) / 16 : 0));
    lua_rawgeti(lua, FROM, second);
    if (has_function)
        lua_call(lua, 2, 1);
    bool before = has_function ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_settop(lua, TO);
    return before;
}

static void merge(lua_State *lua, int start, int middle, int end) {
    for (int left = start, right = middle, place = start; place < end; place++) {
        bool takes_right = left == middle || (right < end && comes_before(lua, right, left));
        lua_rawgeti(lua, FROM, takes_right ? right++ : left++);
        lua_rawseti(lua, TO, place);
    }
}

int ordering_sort(lua_State *lua) {
    luaL_checktype(lua, SORTED, LUA_TTABLE);
    if (!lua_isnoneornil(lua, COMPARISON))
        luaL_checktype(lua, COMPARISON, LUA_TFUNCTION);
    lua_settop(lua, COMPARISON);
    lua_Integer length = luaL_len(lua, SORTED);
    vm_charge(lua, 4 * (double)length);
    int count = (int)length;
    lua_createtable(lua, count, 0);
    lua_createtable(lua, count, 0);
    for (int i = 1; i <= count; i++) {
        lua_geti(lua, SORTED, i);
        lua_rawseti(lua, FROM, i);
    }
    for (int run = 1; run < count; run *= 2) {
        for (int start = 1; start <= count; start += 2 * run)
            merge(lua, start, int_min(start + run, count + 1), int_min(start + 2 * run, count + 1));
        lua_insert(lua, FROM);
    }
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, FROM, i);
        lua_seti(lua, SORTED, i);
    }
    return 0;
}

#include "server/script/language/library.h"

#include <lualib.h>
#include <math.h>

#include "server/script/language/arithmetic.h"
#include "server/script/language/constants.h"
#include "server/script/language/ordering.h"
#include "server/script/language/pattern_cost.h"

/* Checks the arguments of one of Lua's own functions, and returns the work that it will do beyond
 * reading them. The caller's second upvalue is string.find. */
typedef double cost_function(lua_State *lua);

typedef struct metered {
    const char *name;
    cost_function *cost;  /* It may be NULL. */
    lua_CFunction finish; /* Unless it is NULL, this may replace the function's one result. */
} metered;

const char *library_to_text(lua_State *lua, int index) {
    int type = lua_type(lua, index);
    if (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TUSERDATA)
        vm_push_text(lua, lua_typename(lua, type));
    else if (type == LUA_TNUMBER && isnan(lua_tonumber(lua, index)))
        vm_push_text(lua, "nan"); /* Its sign depends on the processor. */
    else
        luaL_tolstring(lua, index, NULL);
    return lua_tostring(lua, -1);
}

static int to_string(lua_State *lua) {
    luaL_checkany(lua, 1);
    vm_charge(lua, 20);
    library_to_text(lua, 1);
    return 1;
}

static int protected_call(lua_State *lua) {
    luaL_checkany(lua, 1);
    vm_charge(lua, 20 + lua_gettop(lua));
    bool succeeded = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0) == LUA_OK;
    if (!succeeded && vm_of(lua)->doom)
        return lua_error(lua);
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, succeeded);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/* The handler runs when the stack has unwound. Before that, no limit could stop it. */
static int protected_call_with_handler(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushcfunction(lua, protected_call);
    lua_pushvalue(lua, 1);
    lua_rotate(lua, 3, 2);
    lua_call(lua, lua_gettop(lua) - 3, LUA_MULTRET);
    if (!lua_toboolean(lua, 3)) {
        lua_pushvalue(lua, 2);
        lua_insert(lua, 4);
        lua_call(lua, 1, 1);
    }
    return lua_gettop(lua) - 2;
}

static double length_of(lua_State *lua, int index) {
    luaL_checktype(lua, index, LUA_TTABLE);
    return (double)luaL_len(lua, index);
}

/* How many places lie from one argument to the next. */
static double span(lua_State *lua, int first, double usual_last) {
    lua_Integer from = luaL_optinteger(lua, first, 1);
    if (lua_isnoneornil(lua, first + 1))
        return usual_last - (double)from + 1;
    lua_Integer to = luaL_checkinteger(lua, first + 1);
    return to < from ? 0 : (double)((lua_Unsigned)to - (lua_Unsigned)from) + 1;
}

static double concat_cost(lua_State *lua) {
    size_t separator_size;
    luaL_optlstring(lua, 2, "", &separator_size);
    double count = span(lua, 3, length_of(lua, 1)), size = 0;
    vm_charge(lua, 8 * count);
    for (lua_Integer i = 0, first = luaL_optinteger(lua, 3, 1); (double)i < count; i++) {
        size += (double)(lua_geti(lua, 1, first + i) == LUA_TSTRING ? lua_rawlen(lua, -1) : 1);
        lua_pop(lua, 1);
    }
    return (size + count * (double)separator_size) / 16;
}

static double insert_cost(lua_State *lua) {
    return lua_gettop(lua) < 3 ? 0 : length_of(lua, 1);
}

static double remove_cost(lua_State *lua) {
    return lua_gettop(lua) < 2 ? 0 : length_of(lua, 1);
}

static double move_cost(lua_State *lua) {
    return 2 * span(lua, 2, 0);
}

static double unpack_cost(lua_State *lua) {
    return span(lua, 2, length_of(lua, 1));
}

static double repeat_cost(lua_State *lua) {
    size_t size, separator_size;
    luaL_checklstring(lua, 1, &size);
    luaL_optlstring(lua, 3, "", &separator_size);
    double count = (double)luaL_checkinteger(lua, 2);
    if (count * (double)(size + separator_size) > VM_TEXT_MAX + (double)separator_size)
        vm_doom(lua, "a string may have at most 32768 bytes");
    return count;
}

static double format_cost(lua_State *lua) {
    size_t size;
    const char *next = luaL_checklstring(lua, 1, &size), *end = next + size;
    for (int index = 2; next < end; next++) {
        if (*next != '%' || *++next == '%')
            continue;
        next += strspn(next, "-+ #0123456789.");
        if (*next == 'p')
            vm_fail(lua, "%%p would show an address, which differs from run to run");
        if (*next == 's' && index <= lua_gettop(lua)) {
            library_to_text(lua, index);
            lua_replace(lua, index);
        }
        index++;
    }
    return 30.0 * lua_gettop(lua);
}

static double search_cost(lua_State *lua, bool anchors) {
    return pattern_cost(lua, lua_tocfunction(lua, lua_upvalueindex(2)), anchors);
}

static double match_cost(lua_State *lua) {
    return search_cost(lua, true);
}

static double gmatch_cost(lua_State *lua) {
    return 2 * search_cost(lua, false);
}

static double find_cost(lua_State *lua) {
    size_t subject_size, size;
    luaL_checklstring(lua, 1, &subject_size);
    const char *pattern = luaL_checklstring(lua, 2, &size);
    bool is_plain = lua_toboolean(lua, 4) || strcspn(pattern, "^$*+?.([%-") == size;
    return is_plain ? (double)subject_size * (double)(size + 16) / 64 : match_cost(lua);
}

static double gsub_cost(lua_State *lua) {
    double work = 2 * match_cost(lua);
    size_t size = lua_type(lua, 3) == LUA_TSTRING ? (size_t)lua_rawlen(lua, 3) : 16;
    return work + (double)lua_rawlen(lua, 1) * (double)size / 16;
}

/* An iterator of gmatch that has ended would search the rest of its subject at each further call.
 */
static int next_match(lua_State *lua) {
    if (lua_isnil(lua, lua_upvalueindex(1)))
        return 0;
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushnil(lua);
    lua_replace(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    lua_call(lua, 0, LUA_MULTRET);
    if (lua_gettop(lua) > 1)
        lua_copy(lua, 1, lua_upvalueindex(1));
    return lua_gettop(lua) - 1;
}

static int finish_gmatch(lua_State *lua) {
    lua_pushcclosure(lua, next_match, 1);
    return 1;
}

/* Lua's function runs in this one's frame, so that its errors have the name that was called. */
static int call_metered(lua_State *lua) {
    const metered *row = lua_touserdata(lua, lua_upvalueindex(3));
    double work = 4;
    for (int i = lua_gettop(lua); i > 0; i--)
        work += 1 + (lua_type(lua, i) == LUA_TSTRING && row->cost ? (double)lua_rawlen(lua, i) / 16
                                                                  : 0);
    vm_charge(lua, work + (row->cost ? fmax(row->cost(lua), 0) : 0));
    int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    luaL_checkstack(lua, 1, NULL);
    vm_charge(lua, results);
    return row->finish ? row->finish(lua) : results;
}

/* For a function that reads all of its text, and does no more. */
static double reading_cost(lua_State *lua) {
    return lua_type(lua, 1) == LUA_TSTRING ? (double)lua_rawlen(lua, 1) / 8 : 0;
}

// clang-format off
static const metered base_functions[] = {
    {.name = "assert"}, {.name = "error"}, {.name = "ipairs"}, {.name = "select"}, {.name = "type"},
    {"tonumber", .cost = reading_cost}, {0}};
static const metered string_functions[] = {
    {.name = "byte"}, {.name = "char"}, {.name = "len"}, {.name = "lower"}, {.name = "reverse"},
    {.name = "sub"}, {.name = "upper"}, {"find", .cost = find_cost}, {"format", .cost = format_cost},
    {"gmatch", gmatch_cost, finish_gmatch}, {"gsub", .cost = gsub_cost},
    {"match", .cost = match_cost}, {"rep", .cost = repeat_cost}, {0}};
static const metered table_functions[] = {
    {"concat", .cost = concat_cost}, {"insert", .cost = insert_cost}, {"move", .cost = move_cost},
    {.name = "pack"}, {"remove", .cost = remove_cost}, {"unpack", .cost = unpack_cost}, {0}};
static const metered utf8_functions[] = {
    {.name = "char"}, {.name = "codepoint"}, {.name = "codes"}, {"len", .cost = reading_cost},
    {"offset", .cost = reading_cost}, {0}};
// clang-format on

/* Pushes a table of those functions of one of Lua's libraries. */
static void open_metered(lua_State *lua, lua_CFunction open, const metered *rows) {
    lua_newtable(lua);
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    for (const metered *row = rows; row->name; row++) {
        lua_getfield(lua, -1, row->name);
        lua_getfield(lua, -2, "find");
        lua_pushlightuserdata(lua, (void *)row);
        lua_pushcclosure(lua, call_metered, 3);
        lua_setfield(lua, -3, row->name);
    }
    lua_pop(lua, 1);
}

static void add_library(lua_State *lua, const char *name) {
    constants_wrap(lua, constants_miss_name, NULL);
    lua_setfield(lua, -2, name);
}

void library_open(lua_State *lua) {
    static const luaL_Reg own[] = {{"next", ordering_next},
                                   {"pairs", ordering_pairs},
                                   {"pcall", protected_call},
                                   {"tostring", to_string},
                                   {"xpcall", protected_call_with_handler},
                                   {0}};
    open_metered(lua, luaopen_base, base_functions);
    luaL_setfuncs(lua, own, 0);
    open_metered(lua, luaopen_string, string_functions);
    vm_push_text(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
    add_library(lua, "string");
    open_metered(lua, luaopen_table, table_functions);
    lua_pushcfunction(lua, ordering_sort);
    lua_setfield(lua, -2, "sort");
    add_library(lua, "table");
    open_metered(lua, luaopen_utf8, utf8_functions);
    add_library(lua, "utf8");
    arithmetic_open(lua);
    add_library(lua, "math");
}

/* A function is told only of the file's locals that it spells rightly, so the rest are found in the
 * text. The names stay on the stack, which keeps them for the guess. */
static void offer_locals(lua_State *lua, name_guess *guess) {
    static const char keyword[] = "local ", function[] = "function ";
    lua_Debug caller;
    const char *name;
    for (int i = 1; lua_getstack(lua, 1, &caller) && (name = lua_getlocal(lua, &caller, i)); i++) {
        if (*name != '(')
            name_guess_offer(guess, name);
        lua_pop(lua, 1);
    }
    bytes source = vm_of(lua)->script->source;
    vm_charge(lua, (double)source.size / 16);
    for (name = (const char *)source.data; (name = strstr(name, keyword));) {
        name += strlen(keyword);
        name += strncmp(name, function, strlen(function)) == 0 ? strlen(function) : 0;
        vm_charge(lua, 100);
        luaL_checkstack(lua, 1, NULL);
        const char *local = lua_pushlstring(lua, name, strcspn(name, " \t\r\n=,(<;"));
        if (strcmp(local, guess->typed) != 0)
            name_guess_offer(guess, local);
        if (guess->nearest != local)
            lua_pop(lua, 1);
    }
}

static int miss_global(lua_State *lua) {
    static const char *const withheld[] = {
        "_G",     "collectgarbage", "coroutine", "debug",   "dofile",       "getmetatable",
        "io",     "load",           "loadfile",  "os",      "package",      "rawequal",
        "rawget", "rawlen",         "rawset",    "require", "setmetatable", "warn"};
    name_guess guess = {.typed = vm_key_name(lua, 2)};
    for (int i = 0; i < COUNT_OF(withheld); i++)
        if (strcmp(guess.typed, withheld[i]) == 0)
            vm_fail(lua, "a mode cannot use '%s'", guess.typed);
    vm_offer_keys(lua, &guess, 1);
    offer_locals(lua, &guess);
    vm_fail_unknown(lua, &guess, "variable");
}

static int assign_global(lua_State *lua) {
    const char *name = vm_key_name(lua, 2);
    if (strcmp(name, "state") == 0 || strcmp(name, "mode") == 0 || strcmp(name, "settings") == 0)
        vm_fail(lua, "'%s' cannot be replaced; set %s.NAME instead", name,
                strcmp(name, "settings") == 0 ? "mode.settings" : name);
    if (vm_of(lua)->world)
        vm_fail(lua,
                "'%.40s' is a global, which a saved world would lose; make it a local, or "
                "keep it as state.%.40s",
                name, name);
    return constants_assign(lua);
}

void library_guard_globals(lua_State *lua) {
    constants_wrap(lua, miss_global, assign_global);
}

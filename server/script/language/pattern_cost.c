#include "server/script/language/pattern_cost.h"

enum { STEPS_A_UNIT = 4 };

/* Where the class of one character that begins here ends, as in lstrlib.c. */
static const char *class_end(const char *next, const char *end) {
    char first = *next++;
    if (first == '%')
        return next + (next < end);
    if (first != '[')
        return next;
    next += next < end && *next == '^';
    while (next < end) {
        next += *next == '%' && next + 1 < end ? 2 : 1;
        if (next < end && *next == ']')
            return next + 1;
    }
    return end;
}

/* The most characters of this class that follow each other in the subject. */
static double longest_run(lua_State *lua, lua_CFunction find, const char *class, size_t size) {
    vm_charge(lua, (double)lua_rawlen(lua, 1) * (double)size / STEPS_A_UNIT);
    int top = lua_gettop(lua);
    vm_push_text(lua, "()"); /* After this, a ^ is no anchor. */
    lua_pushlstring(lua, class, size);
    vm_push_text(lua, "+");
    lua_concat(lua, 3);
    lua_Integer longest = 0;
    for (lua_Integer from = 1;; lua_settop(lua, top + 1)) {
        vm_charge(lua, 4);
        lua_pushcfunction(lua, find);
        lua_pushvalue(lua, 1);
        lua_pushvalue(lua, top + 1);
        lua_pushinteger(lua, from);
        lua_call(lua, 3, 2);
        if (lua_isnil(lua, -1))
            break;
        from = lua_tointeger(lua, -1) + 1;
        lua_Integer run = from - lua_tointeger(lua, -2);
        longest = run > longest ? run : longest;
    }
    lua_settop(lua, top);
    return (double)longest;
}

/* Each repetition multiplies the ways in which the rest of the pattern can be reached. */
double pattern_cost(lua_State *lua, lua_CFunction find, bool anchors) {
    size_t subject_size, size;
    luaL_checklstring(lua, 1, &subject_size);
    const char *next = luaL_checklstring(lua, 2, &size), *end = next + size;
    bool is_anchored = anchors && *next == '^';
    double places = (double)subject_size + 1, ways = is_anchored ? 1 : places, steps = ways;
    for (next += is_anchored; next < end;) {
        const char *item = next;
        bool is_escape = *item == '%' && item + 1 < end;
        if (*item == '(' || *item == ')') {
            next++;
        } else if (is_escape && (item[1] == 'b' || (item[1] >= '0' && item[1] <= '9'))) {
            next += item[1] == 'b' && end - item >= 4 ? 4 : 2;
            steps += ways * places;
        } else if (is_escape && item[1] == 'f' && item + 2 < end) {
            next = class_end(item + 2, end);
        } else {
            next = class_end(item, end);
            if (next < end && *next && strchr("*+-?", *next)) {
                ways *= *next == '?' ? 2 : 1 + longest_run(lua, find, item, (size_t)(next - item));
                next++;
            }
        }
        steps += ways * (double)(next - item);
    }
    return steps / STEPS_A_UNIT;
}

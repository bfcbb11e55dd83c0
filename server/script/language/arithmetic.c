#include "server/script/language/arithmetic.h"

#include <lualib.h>
#include <math.h>

enum { SERIES_TERMS = 24, SERIES_WORK = 20 };

static double exponential(double x) {
    static const double ln2_high = 0x1.62e42feep-1, ln2_low = 0x1.a39ef35793c76p-33;
    if (!(fabs(x) < 1000))
        return x < 0 ? 0 : x + INFINITY;
    double twos = floor(x / M_LN2 + 0.5), rest = x - twos * ln2_high - twos * ln2_low, sum = 1;
    for (int n = SERIES_TERMS; n > 0; n--)
        sum = 1 + sum * rest / n;
    return ldexp(sum, (int)twos);
}

/* x + square * x / 3 + square * square * x / 5, and so on. */
static double odd_series(double x, double square) {
    double sum = 0;
    for (int n = 2 * SERIES_TERMS + 1; n > 0; n -= 2)
        sum = 1.0 / n + sum * square;
    return x * sum;
}

static double logarithm(double x) {
    if (!(x > 0) || isinf(x))
        return x == 0 ? -INFINITY : x > 0 ? x : NAN;
    int twos;
    frexp(x * M_SQRT1_2, &twos);
    double near_one = ldexp(x, -twos), ratio = (near_one - 1) / (near_one + 1);
    return twos * M_LN2 + 2 * odd_series(ratio, ratio * ratio);
}

static double power(double base, double exponent) {
    if (exponent == 0.5)
        return sqrt(base);
    if (exponent != floor(exponent) || fabs(exponent) > INT32_MAX)
        return exponential(exponent * logarithm(base));
    double result = 1;
    for (int32_t left = (int32_t)fabs(exponent); left > 0; left /= 2, base *= base)
        result *= left % 2 ? base : 1;
    return exponent < 0 ? 1 / result : result;
}

/* The sine of an angle that is so many quarter turns more than x. */
static double sine_after(double x, int quarters) {
    if (!isfinite(x))
        return NAN;
    x = fmod(x, 2 * M_PI);
    double whole = floor(x / M_PI_2 + 0.5), rest = x - whole * M_PI_2, sum = 1;
    quarters = (quarters + (int)whole) & 3;
    for (int n = SERIES_TERMS + 1 - quarters % 2; n > 1; n -= 2)
        sum = 1 - sum * rest * rest / (n * (n - 1));
    sum *= quarters % 2 ? 1 : rest;
    return quarters < 2 ? sum : 0 - sum;
}

static double arc_tangent(double y, double x) {
    if (isnan(x) || isnan(y))
        return NAN;
    bool is_steep = fabs(y) > fabs(x);
    double slope = y == 0 ? 0 : fabs(x) == fabs(y) ? 1 : fabs(is_steep ? x / y : y / x);
    double half = slope / (1 + sqrt(1 + slope * slope));
    double angle = slope == 1 ? M_PI_4 : 2 * odd_series(half, -half * half);
    angle = is_steep ? M_PI_2 - angle : angle;
    return copysign(x < 0 ? M_PI - angle : angle, y);
}

#define FUNCTION_OF_X(name, result)                                                                \
    static int name(lua_State *lua) {                                                              \
        double x = luaL_checknumber(lua, 1);                                                       \
        vm_charge(lua, SERIES_WORK);                                                               \
        lua_pushnumber(lua, result);                                                               \
        return 1;                                                                                  \
    }

static double logarithm_to_base(double x, double base) {
    double near = logarithm(x) / logarithm(base), whole = floor(near + 0.5);
    return power(base, whole) == x ? whole : near;
}

FUNCTION_OF_X(math_sin, sine_after(x, 0))
FUNCTION_OF_X(math_cos, sine_after(x, 1))
FUNCTION_OF_X(math_tan, sine_after(x, 0) / sine_after(x, 1))
FUNCTION_OF_X(math_asin, arc_tangent(x, sqrt((1 - x) * (1 + x))))
FUNCTION_OF_X(math_acos, arc_tangent(sqrt((1 - x) * (1 + x)), x))
FUNCTION_OF_X(math_atan, arc_tangent(x, luaL_optnumber(lua, 2, 1)))
FUNCTION_OF_X(math_exp, exponential(x))
FUNCTION_OF_X(math_log, lua_isnoneornil(lua, 2) ? logarithm(x)
                                                : logarithm_to_base(x, luaL_checknumber(lua, 2)))

static int math_random(lua_State *lua) {
    world *world = vm_of(lua)->world;
    if (!world)
        vm_fail(lua, "random numbers belong to a round, so ask for them in a hook such as "
                     "mode.on_begin");
    uint64_t bits = rng_next(&world->rng);
    if (lua_gettop(lua) == 0) {
        lua_pushnumber(lua, (double)(bits >> 11) * 0x1p-53);
        return 1;
    }
    int last = int_min(lua_gettop(lua), 2);
    lua_Integer low = last == 2 ? luaL_checkinteger(lua, 1) : 1,
                high = luaL_checkinteger(lua, last);
    luaL_argcheck(lua, low <= high, last, "interval is empty");
    uint64_t count = (uint64_t)high - (uint64_t)low + 1;
    lua_pushinteger(lua, (lua_Integer)((uint64_t)low + (count ? bits % count : bits)));
    return 1;
}

/* In a ^ (true ^ b), the inner one keeps b, and the outer one follows at once. */
static int raise_to_power(lua_State *lua) {
    bool is_inner = lua_isboolean(lua, 1) && lua_toboolean(lua, 1);
    int operand = is_inner ? 2 : 1;
    if (!lua_isnumber(lua, operand))
        vm_fail(lua, "attempt to perform arithmetic on a %s value", luaL_typename(lua, operand));
    vm_charge(lua, SERIES_WORK);
    if (is_inner) {
        vm_of(lua)->exponent = lua_tonumber(lua, 2);
        lua_pushboolean(lua, false);
    } else {
        lua_pushnumber(lua, power(lua_tonumber(lua, 1), vm_of(lua)->exponent));
    }
    return 1;
}

void arithmetic_open(lua_State *lua) {
    static const char *const exact[] = {
        "abs",        "ceil", "deg", "floor", "fmod", "huge", "max", "maxinteger", "min",
        "mininteger", "modf", "pi",  "rad",   "sqrt", "type", "ult", "tointeger"};
    static const luaL_Reg own[] = {{"sin", math_sin},       {"cos", math_cos},
                                   {"tan", math_tan},       {"asin", math_asin},
                                   {"acos", math_acos},     {"atan", math_atan},
                                   {"exp", math_exp},       {"log", math_log},
                                   {"random", math_random}, {0}};
    lua_pushboolean(lua, true);
    lua_newtable(lua);
    lua_pushcfunction(lua, raise_to_power);
    lua_setfield(lua, -2, "__pow");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);

    luaL_newlib(lua, own);
    lua_pushcfunction(lua, luaopen_math);
    lua_call(lua, 0, 1);
    for (int i = 0; i < COUNT_OF(exact); i++) {
        lua_getfield(lua, -1, exact[i]);
        lua_setfield(lua, -3, exact[i]);
    }
    lua_pop(lua, 1);
}

/* If a long bracket such as [==[ opens here, this returns what follows its end. */
static const char *skip_long_bracket(const char *text) {
    size_t level = *text == '[' ? strspn(text + 1, "=") : 0;
    if (*text != '[' || text[level + 1] != '[')
        return text;
    for (text += level + 2; *text; text++)
        if (*text == ']' && strspn(text + 1, "=") == level && text[level + 1] == ']')
            return text + level + 2;
    return text;
}

/* Passes a whole comment or string, or else one character. */
static const char *skip_token(const char *text) {
    if (text[0] == '-' && text[1] == '-') {
        const char *end = skip_long_bracket(text + 2);
        return end > text + 2 ? end : text + strcspn(text, "\r\n");
    }
    if (*text == '"' || *text == '\'') {
        char quote = *text++;
        while (*text && *text != quote)
            text += *text == '\\' && text[1] ? 2 : 1;
        return text + (*text != '\0');
    }
    const char *end = skip_long_bracket(text);
    return end > text ? end : text + 1;
}

bytes arithmetic_divert_powers(bytes source) {
    static const char diversion[] = "true^";
    bytes code = {NEW_ARRAY(uint8_t, source.size * sizeof diversion + 1), 0};
    for (const char *text = (const char *)source.data, *end; *text; text = end) {
        end = skip_token(text);
        memcpy(code.data + code.size, text, (size_t)(end - text));
        code.size += (size_t)(end - text);
        if (*text == '^') {
            memcpy(code.data + code.size, diversion, sizeof diversion - 1);
            code.size += sizeof diversion - 1;
        }
    }
    return code;
}

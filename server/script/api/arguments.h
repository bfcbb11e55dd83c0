/* Reading what a script has passed, in its units, and giving it values back. Whatever is wrong
 * raises an error that calls the value `what`. */
#ifndef SERVER_SCRIPT_API_ARGUMENTS_H
#define SERVER_SCRIPT_API_ARGUMENTS_H

#include "server/script/language/vm.h"

/* Each charges for the work. They fail while the file loads, and the second also in a hook that may
 * only look. */
world *world_to_read(lua_State *lua, double work);
world *world_to_change(lua_State *lua, double work);

double argument_number(lua_State *lua, int index, double low, double high, const char *what);
/* It is rounded to the nearest. */
int32_t argument_whole(lua_State *lua, int index, int32_t low, int32_t high, const char *what);
/* From seconds. Any time above 0 is at least a tick. */
int32_t argument_ticks(lua_State *lua, int index, double most, const char *what);
bool argument_boolean(lua_State *lua, int index, const char *what);
/* Takes a string or a number. It is cleaned, and cut to fit. */
void argument_text(lua_State *lua, int index, char *text, size_t capacity, const char *what);

/* The number of the row whose name the string is, in a table whose rows each begin with one. */
#define ARGUMENT_ROW(lua, index, rows, count, what)                                                \
    argument_row(lua, index, rows, sizeof *(rows), count, what)
int argument_row(lua_State *lua, int index, const void *rows, size_t row_size, int count,
                 const char *what);
/* Checks that the value is nil, or a table with none but these keys, which NULL ends. Then pushes
 * the value of each. */
void argument_options(lua_State *lua, int index, const char *const *names);

/* It is NULL if the thing has left the world. One that was removed in this tick is still found. */
entity *argument_thing(lua_State *lua, int index, const char *what);
/* The same, but nil too gives NULL. */
entity *argument_optional_thing(lua_State *lua, int index, const char *what);

typedef struct place {
    double x, y;
} place;
/* A thing, {x = 3, y = 4} or {3, 4}. It may be off the map. */
place argument_place(lua_State *lua, int index);
/* The same, as the nearest position on the map. */
vec2 argument_position(lua_State *lua, int index);
/* Nil is TEAM_NONE. */
int32_t argument_team(lua_State *lua, int index);

static inline double cells_of(fixed length) {
    return (double)length / FIXED_ONE;
}
static inline fixed fixed_of(double cells) {
    return (fixed)(cells * FIXED_ONE + (cells < 0 ? -0.5 : 0.5));
}

void push_place(lua_State *lua, vec2 position);
void push_team(lua_State *lua, int32_t team);
/* One with no fraction is an integer, so that it prints as people expect. */
void push_number(lua_State *lua, double number);

#endif

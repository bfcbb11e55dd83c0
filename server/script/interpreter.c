#include "server/script/interpreter.h"

#include "server/script/api/description.h"
#include "server/script/api/game.h"
#include "server/script/language/arithmetic.h"
#include "server/script/language/constants.h"
#include "server/script/language/library.h"
#include "server/script/language/ordering.h"
#include "server/script/language/state.h"

/* There are more places than training has threads. Any beyond them would take turns. */
enum { PLACES = 320, LOADING_WORK = 1500000, LINES_AT_LOADING = 30 };

typedef struct interpreter_pool {
    struct {
        atomic_bool is_taken;
        vm *vm;           /* It is NULL until it is first needed. */
        char padding[64]; /* This keeps two threads from writing to one cache line. */
    } places[PLACES];
} interpreter_pool;

typedef struct loading {
    bytes code;
    script_def *described; /* It is NULL but for the first state. */
} loading;

static void push_values_of(lua_State *lua, int table) {
    for (int i = 1, count = ordering_push_keys(lua, table); i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        lua_gettable(lua, table);
        lua_rawseti(lua, -2, i);
    }
}

/* `function on_start()` would otherwise load, and never be called. */
static void refuse_loose_hooks(lua_State *lua, int globals, const script_def *script) {
    luaL_getmetafield(lua, globals, "contents");
    for (int i = 0; i < HOOK_COUNT; i++, lua_pop(lua, 1)) {
        const char *name = hook_defs[i].name;
        vm_push_text(lua, name);
        if (lua_rawget(lua, -2) != LUA_TFUNCTION || script->has_hook[i] ||
            strncmp(name, "on_", 3) != 0)
            continue;
        vm_note_function(lua, -1);
        vm_fail(lua, "nothing calls '%s'; write function mode.%s", name, name);
    }
    lua_pop(lua, 1);
}

/* Lua names a character beyond ASCII by the number of its first byte, which tells its author
 * little. */
static int fail_to_parse(lua_State *lua) {
    const char *message = lua_tostring(lua, -1), *byte = strstr(message, " near '<\\");
    if (byte && strtol(byte + strlen(" near '<\\"), NULL, 10) > 127)
        lua_pushfstring(
            lua, "%s, which is not ASCII, such as a curly quote or an accent outside a string",
            message);
    return lua_error(lua);
}

static int load_file(lua_State *lua) {
    enum { GLOBALS = 2, MODE };
    const loading *job = lua_touserdata(lua, 1);
    vm *vm = vm_of(lua);
    state_open(lua);
    library_open(lua);
    game_open(lua);
    library_guard_globals(lua);
    lua_pushvalue(lua, GLOBALS);
    constants_freeze(lua, true);
    description_open(lua);
    luaL_getmetafield(lua, GLOBALS, "contents");
    lua_pushvalue(lua, MODE);
    lua_setfield(lua, -2, "mode");

    const char *name = lua_pushfstring(lua, "=%s", vm->script->file);
    if (luaL_loadbufferx(lua, (const char *)job->code.data, job->code.size, name, "t") != LUA_OK)
        return fail_to_parse(lua);
    lua_pushvalue(lua, GLOBALS);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 1);
    if (lua_istable(lua, -1) && !lua_rawequal(lua, -1, MODE))
        vm_fail(lua, "the file returns a table, which nothing reads; set the parts of the global "
                     "mode instead");
    if (job->described) {
        description_read(lua, MODE, job->described);
        refuse_loose_hooks(lua, GLOBALS, job->described);
    }
    vm->line = 0;
    description_bind_hooks(lua, MODE);
    push_values_of(lua, GLOBALS);
    constants_freeze(lua, false);
    state_tidy(lua);
    return 0;
}

static void destroy(vm *vm) {
    if (vm)
        vm_close(vm);
    free(vm);
}

static vm *create(const script_def *script, script_def *described, problem *why) {
    mode_store store = {0};
    vm *vm = NEW(struct vm);
    *vm = (struct vm){.script = script,
                      .store = &store,
                      .work_left = LOADING_WORK,
                      .lines_to_print = described ? LINES_AT_LOADING : 0};
    vm_open(vm);
    loading job = {arithmetic_divert_powers(script->source), described};
    bool is_loaded = vm_run(vm, load_file, &job, why);
    free(job.code.data);
    if (described)
        mode_store_copy(&described->first_store, &store);
    mode_store_free(&store);
    vm->store = NULL;
    if (!is_loaded)
        destroy(vm);
    return is_loaded ? vm : NULL;
}

bool interpreters_open(script_def *script, problem *why) {
    script->interpreters = NEW(interpreter_pool);
    script->interpreters->places[0].vm = create(script, script, why);
    return script->interpreters->places[0].vm != NULL;
}

void interpreters_close(script_def *script) {
    for (int i = 0; script->interpreters && i < PLACES; i++)
        destroy(script->interpreters->places[i].vm);
    free(script->interpreters);
}

/* A thread goes back to the place that it last had, whose state is still in its cache. */
static int take_place(interpreter_pool *pool) {
    static _Thread_local int last;
    while (atomic_exchange(&pool->places[last].is_taken, true))
        last = (last + 1) % PLACES;
    return last;
}

static bool run_for(vm *vm, world *world, lua_CFunction body, void *context, int32_t *work_left,
                    problem *why) {
    vm->world = world;
    vm->store = &world->store;
    vm->work_left = *work_left;
    vm->lag = world->script_lag;
    vm->question = NULL;
    world->is_in_script = true;
    bool succeeded = vm_run(vm, body, context, why);
    world->is_in_script = false;
    world->script_lag = vm->lag;
    *work_left = succeeded && vm->work_left > 0 ? (int32_t)vm->work_left : 0;
    return succeeded;
}

bool interpreters_run(world *world, lua_CFunction body, void *context, int32_t *work_left,
                      problem *why) {
    const script_def *script = script_of(world->mode);
    int place = take_place(script->interpreters);
    vm **vm = &script->interpreters->places[place].vm;
    if (!*vm)
        *vm = create(script, NULL, why);
    bool succeeded = *vm && run_for(*vm, world, body, context, work_left, why);
    if (!succeeded) {
        destroy(*vm);
        *vm = NULL;
    }
    atomic_store(&script->interpreters->places[place].is_taken, false);
    return succeeded;
}

#include "server/script/language/vm.h"

#include <ctype.h>
#include <stdarg.h>

#include "common/base/c_locale.h"
#include "common/base/text.h"
#include "common/os/process.h"

enum {
    COUNT_INTERVAL = 100, /* Instructions are charged for in lots of this many. */
    CLOCK_INTERVAL = 2000,
    LAG_MAX = 1000000,
    CALL_DEPTH_MAX = 2000,
    SHORT_TEXT_MAX = 40, /* Lua shares the strings up to this long, and so may not allocate one. */
    TEXT_BYTES_A_UNIT = 16,
    /* What one call may allocate. No instruction gets more than the second. */
    ALLOCATED_MAX = 96 << 20,
    ALLOCATED_HARD_MAX = 128 << 20,
    GARBAGE_MIN = 128 << 10,
};

static const char too_slow[] = "the script has run for too long; is there a loop that never ends?";
static const char too_large[] = "the script has used too much memory";

void vm_note_function(lua_State *lua, int index) {
    lua_Debug about;
    luaL_checktype(lua, index, LUA_TFUNCTION);
    lua_pushvalue(lua, index);
    lua_getinfo(lua, ">S", &about);
    vm_of(lua)->line = about.linedefined;
}

int vm_line(lua_State *lua) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++)
        if (lua_getinfo(lua, "l", &frame) && frame.currentline > 0)
            return frame.currentline;
    return vm_of(lua)->line;
}

static void push_located(lua_State *lua, const char *message) {
    char located[512];
    text_format(located, sizeof located, "%s:%d: %s", vm_of(lua)->script->file,
                int_max(vm_line(lua), 1), message);
    vm_push_text(lua, located);
}

void vm_fail(lua_State *lua, const char *format, ...) {
    char message[400];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(message, sizeof message, format, arguments);
    va_end(arguments);
    luaL_checkstack(lua, 1, NULL);
    push_located(lua, message);
    lua_error(lua);
    abort();
}

void vm_doom(lua_State *lua, const char *reason) {
    vm *vm = vm_of(lua);
    vm->doom = vm->doom ? vm->doom : reason;
    vm_fail(lua, "%s", vm->doom);
}

/* Some instructions, such as comparing long strings, take far longer than they are charged. */
static void check_clock(vm *vm) {
    double now = process_thread_time();
    vm->lag += (int64_t)((now - vm->clock_started) * 1e6);
    vm->clock_started = now;
    vm->next_clock_check = vm->work_left - CLOCK_INTERVAL;
}

void vm_charge(lua_State *lua, double work) {
    vm *vm = vm_of(lua);
    if (vm->doom || !(work <= (double)vm->work_left))
        vm_doom(lua, too_slow);
    vm->work_left -= work > 0 ? (int64_t)work : 0;
    if (vm->work_left > vm->next_clock_check)
        return;
    check_clock(vm);
    if (vm->lag > LAG_MAX)
        vm_doom(lua, too_slow);
}

static void count_instructions(lua_State *lua, lua_Debug *running) {
    (void)running;
    vm_charge(lua, COUNT_INTERVAL);
    if (lua_getstack(lua, CALL_DEPTH_MAX, &(lua_Debug){0}))
        vm_doom(lua, "the calls are nested too deeply; does a function call itself for ever?");
}

/* An allocator cannot say which line it serves, so the next instruction raises the error. */
static void doom_soon(vm *vm, const char *reason) {
    vm->doom = vm->doom ? vm->doom : reason;
    lua_sethook(vm->lua, count_instructions, LUA_MASKCOUNT, 1);
}

static void note_text(vm *vm, size_t size) {
    if (!vm->text_overhead)
        return;
    size_t length = size - vm->text_overhead;
    if (length > SHORT_TEXT_MAX)
        vm->work_left -= (int64_t)(length / TEXT_BYTES_A_UNIT);
    if (length > VM_TEXT_MAX)
        doom_soon(vm, "a string may have at most 32768 bytes");
}

/* For a new block, `old_size` is the type of the object that it is for. */
static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    vm *vm = context;
    if (size == 0) {
        vm->heap_size -= block ? old_size : 0;
        free(block);
        return NULL;
    }
    if (!block && old_size == LUA_TSTRING)
        note_text(vm, size);
    if (size > ALLOCATED_MAX || vm->allocated + size > ALLOCATED_MAX)
        doom_soon(vm, too_large);
    if (size > ALLOCATED_HARD_MAX || vm->allocated + size > ALLOCATED_HARD_MAX)
        return NULL;
    void *moved = realloc(block, size);
    if (moved) {
        vm->allocated += size;
        vm->heap_size += size - (block ? old_size : 0);
    }
    return moved;
}

/* A string's header is smaller in a page, and must not be charged for. */
static size_t measure_text_overhead(vm *vm) {
    static const char sample[2 * SHORT_TEXT_MAX] = "";
    size_t before = vm->heap_size;
    lua_pushlstring(vm->lua, sample, sizeof sample);
    lua_pop(vm->lua, 1);
    return vm->heap_size - before - sizeof sample;
}

/* The collector runs only between calls, when a script holds nothing that it could observe. */
void vm_open(vm *vm) {
    vm->lua = lua_newstate(allocate, vm);
    if (!vm->lua)
        abort();
    *(struct vm **)lua_getextraspace(vm->lua) = vm;
    lua_gc(vm->lua, LUA_GCSTOP);
    vm->text_overhead = measure_text_overhead(vm);
    for (int slot = SLOT_HOOKS; slot < SLOT_END; slot++) {
        lua_newtable(vm->lua);
        lua_rawseti(vm->lua, LUA_REGISTRYINDEX, slot);
    }
}

void vm_close(vm *vm) {
    vm->allocated = 0;
    lua_close(vm->lua);
    free(vm->watched.items);
}

static bool is_located(const vm *vm, const char *message) {
    size_t length = strlen(vm->script->file);
    return strncmp(message, vm->script->file, length) == 0 && message[length] == ':' &&
           isdigit((unsigned char)message[length + 1]);
}

static int locate_error(lua_State *lua) {
    const char *message = lua_isstring(lua, 1) ? lua_tostring(lua, 1) : "an error with no message";
    if (strstr(message, "table value (for iterator"))
        message = lua_pushfstring(lua, "%s; write for _, each in ipairs(list)", message);
    if (!is_located(vm_of(lua), message))
        push_located(lua, message);
    return 1;
}

bool vm_run(vm *vm, lua_CFunction body, void *context, problem *why) {
    USE_C_LOCALE();
    lua_State *lua = vm->lua;
    vm->allocated = 0;
    vm->clock_started = process_thread_time();
    vm->next_clock_check = vm->work_left - (vm->lag > LAG_MAX ? 0 : CLOCK_INTERVAL);
    lua_sethook(lua, count_instructions, LUA_MASKCOUNT, COUNT_INTERVAL);
    lua_pushcfunction(lua, locate_error);
    lua_pushcfunction(lua, body);
    lua_pushlightuserdata(lua, context);
    int status = lua_pcall(lua, 1, 0, 1);
    if (status != LUA_OK || vm->doom) {
        const char *message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
        if (is_located(vm, message))
            text_clean(why->text, sizeof why->text, message);
        else
            problem_set(why, "%s:%d: %s", vm->script->file, int_max(vm->line, 1),
                        vm->doom ? vm->doom : too_large);
        return false;
    }
    lua_settop(lua, 0);
    check_clock(vm);
    if (vm->heap_size > vm->collect_at) {
        vm->allocated = 0;
        lua_gc(lua, LUA_GCCOLLECT);
        vm->collect_at = 2 * vm->heap_size + GARBAGE_MIN;
    }
    return true;
}

void vm_offer_keys(lua_State *lua, name_guess *guess, int table) {
    table = lua_absindex(lua, table);
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        vm_charge(lua, 100);
        if (lua_type(lua, -2) == LUA_TSTRING)
            name_guess_offer(guess, lua_tostring(lua, -2));
    }
}

void vm_fail_unknown(lua_State *lua, const name_guess *guess, const char *what) {
    vm_charge(lua, 1000);
    vm_fail(lua, "there is no %s '%.40s'%s", what, guess->typed, name_guess_hint(guess, "").text);
}

const char *vm_key_name(lua_State *lua, int index) {
    return lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index)
                                               : luaL_typename(lua, index);
}

void vm_push_thing(lua_State *lua, entity_id id) {
    if (id)
        lua_pushlightuserdata(lua, (void *)(uintptr_t)id); // NOLINT(performance-no-int-to-ptr)
    else
        lua_pushnil(lua);
}

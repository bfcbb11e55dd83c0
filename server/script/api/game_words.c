#include "server/script/api/game_words.h"

#include "common/base/text.h"
#include "common/program/log.h"
#include "server/game/pieces.h"
#include "server/script/api/arguments.h"
#include "server/script/api/fields.h"
#include "server/script/language/library.h"

/* Five lines a second can be said to everyone, or to each of up to 64 players. */
enum { LINE_COST = 600, DEBT_A_TICK = 50, BURST_LINES = 30 };

void game_words_step(world *world) {
    int32_t *memory = world->mode_memory;
    memory[MEMORY_CHAT_DEBT] = int_max(memory[MEMORY_CHAT_DEBT] - DEBT_A_TICK, 0);
    memory[MEMORY_LOG_DEBT] = int_max(memory[MEMORY_LOG_DEBT] - 2 * DEBT_A_TICK, 0);
}

static void add_message(world *world, int debt_word, int32_t cost, const mode_message *line) {
    if (world->mode_memory[debt_word] >= BURST_LINES * LINE_COST)
        return;
    world->mode_memory[debt_word] += cost;
    LIST_PUSH(world->messages, *line);
}

int game_print(lua_State *lua) {
    vm *vm = vm_of(lua);
    char text[2 * MODE_TEXT_SIZE];
    mode_message line = {.kind = MODE_MESSAGE_LOG};
    vm_charge(lua, 300 + 30.0 * lua_gettop(lua));
    text_format(text, sizeof text, "%s:%d:", vm->script->file, vm_line(lua));
    for (int i = 1; i <= lua_gettop(lua); i++) {
        text_append(text, sizeof text, " %.200s", library_to_text(lua, i));
        lua_pop(lua, 1);
    }
    text_clean(line.text, sizeof line.text, text);
    if (vm->world)
        add_message(vm->world, MEMORY_LOG_DEBT, LINE_COST, &line);
    else if (vm->lines_to_print > 0 && vm->lines_to_print--)
        log_info("%s", line.text);
    return 0;
}

static int say(lua_State *lua) {
    world *world = world_to_read(lua, 100);
    mode_message line = {.kind = MODE_MESSAGE_CHAT};
    argument_text(lua, 1, line.text, sizeof line.text, "the text");
    const entity *listener = argument_optional_thing(lua, 2, "the listener");
    if (lua_isnoneornil(lua, 2))
        add_message(world, MEMORY_CHAT_DEBT, LINE_COST, &line);
    line.listener = listener ? listener->id : 0;
    if (listener)
        add_message(world, MEMORY_CHAT_DEBT, LINE_COST / int_clamp(world->match.players, 1, 64),
                    &line);
    return 0;
}

/* A piece that is in no world, and is known to the player or team at that index, or to all. */
static entity audience_at(lua_State *lua, int index) {
    entity audience = {.kind = KIND_PIECE};
    fields_show_to(lua, &audience, index);
    return audience;
}

static void address(entity *piece, const entity *audience) {
    piece->owner = audience->owner;
    piece->body.status = audience->body.status;
    if (entity_is(audience, STATUS_HIDDEN))
        piece->team = audience->team;
}

/* With a NULL label, any will do. */
static entity *find_shown(lua_State *lua, world *world, piece_kind kind, const entity *audience,
                          const char *label) {
    vm_charge(lua, world->piece_count / 2.0);
    for (int i = 0; i < world->piece_count; i++) {
        entity *piece = world_piece(world, i);
        if (piece->type == (int32_t)kind && !piece->removed && piece->owner == audience->owner &&
            piece->body.status == audience->body.status &&
            (!entity_is(piece, STATUS_HIDDEN) || piece->team == audience->team) &&
            (!label || strcmp(piece->piece.label, label) == 0))
            return piece;
    }
    return NULL;
}

/* The looks from `first` up to `end`. The first is the usual one. */
static int32_t look_option(lua_State *lua, int index, int first, int end) {
    return lua_isnil(lua, index)
               ? first
               : first + ARGUMENT_ROW(lua, index, piece_look_names + first, end - first, "look");
}

/* It takes the place of the last that the same people were shown, unless it says the same. */
static int banner(lua_State *lua) {
    enum { TO = 3, LOOK, TEAM };
    world *world = world_to_change(lua, 100);
    char text[LABEL_SIZE];
    argument_text(lua, 1, text, sizeof text, "the text");
    lua_settop(lua, 2);
    argument_options(lua, 2, (const char *const[]){"to", "look", "team", NULL});
    entity audience = audience_at(lua, TO);
    int32_t look = look_option(lua, LOOK, PIECE_LOOK_NEWS, PIECE_LOOK_COUNT),
            team = argument_team(lua, TEAM);
    entity *last = find_shown(lua, world, PIECE_NOTICE, &audience, NULL);
    if (last && strcmp(last->piece.label, text) == 0)
        return 0;
    if (last)
        last->removed = true;
    entity *notice = pieces_notice(world, (piece_look)look, team, "%s", text);
    if (notice)
        address(notice, &audience);
    return 0;
}

static int counter(lua_State *lua) {
    enum { TO = 4, LOOK };
    world *world = world_to_change(lua, 20);
    char label[LABEL_SIZE];
    argument_text(lua, 1, label, sizeof label, "the label");
    lua_settop(lua, 3);
    argument_options(lua, 3, (const char *const[]){"to", "look", NULL});
    entity audience = audience_at(lua, TO);
    int32_t look = look_option(lua, LOOK, PIECE_LOOK_NUMBER, PIECE_LOOK_NEWS);
    entity *shown = find_shown(lua, world, PIECE_COUNTER, &audience, label);
    if (lua_isnil(lua, 2)) {
        if (shown)
            shown->removed = true;
        return 0;
    }
    int32_t value = argument_whole(lua, 2, -PIECE_VALUE_MAX, PIECE_VALUE_MAX, "a counter's value");
    shown = shown ? shown : world_find(world, pieces_add_counter(world, label, (piece_look)look));
    if (!shown)
        vm_fail(lua, "the world has no room for another counter; each label is one of its own");
    address(shown, &audience);
    pieces_set_counter(world, shown->id, value);
    if (!lua_isnil(lua, LOOK))
        shown->piece.state.look = look;
    return 0;
}

const luaL_Reg game_word_functions[] = {
    {"say", say}, {"banner", banner}, {"counter", counter}, {0}};

#include "tests/support/script_world.h"

#include <assert.h>

#include "common/net/state_fields.h"
#include "server/game/describe.h"
#include "server/game/world_storage.h"
#include "tests/support/arena.h"

world *script_world_open(const char *source, int players, problem *why) {
    const mode *mode = script_compile("test.lua", source, why);
    if (!mode)
        return NULL;
    tilemap map = tilemap_create(40, 24);
    world_def def = {terrain_create(&map), mode,      mode_rules(mode),          .seed = 1,
                     .max_players = 8,     .tick = 1, .settings = mode->settings};
    def.rules.warmup_time = def.rules.spawn_shield = def.rules.pickup_time = 0;
    world *world = world_create(&def);
    mode_release(mode);
    for (int i = 0; i < players; i++) {
        world_change join = {.type = CHANGE_JOIN};
        text_format(join.player.name, NAME_SIZE, "p%d", i + 1);
        world_change_apply(world, &join);
    }
    return world;
}

void script_world_close(world *world) {
    terrain *terrain = (struct terrain *)world->cells.loaded;
    world_destroy(world);
    terrain_destroy(terrain);
}

problem script_world_failure(const char *source, int ticks) {
    problem why = {""};
    world *world = script_world_open(source, 2, &why);
    if (!world)
        return why;
    for (int i = 0; i < ticks; i++)
        world_step(world);
    problem_set(&why, "%s", world->fault);
    script_world_close(world);
    return why;
}

/* In these, P stands for a place, T for a thing, N for a number, W for a word and V for any value.
 */
// clang-format off
static const char *const statements[] = {
    "state.last = game.add(K, P)", "state.last = game.add(K, P, {width = N, height = N})",
    "game.add('enemy', P, {name = 'boss'})", "game.add('enemy', P, {name = 'mine'})",
    "game.add('pickup', P, {name = 'magnetic'})", "game.add(K, P, {[F] = V})", "game.add(V, V, V)",
    "T[F] = V", "T[F] = N", "T[F] = W", "T[F] = T", "state[V] = T[F]", "T.data[V] = V",
    "T.orb = 'lightning'", "T.orb = 'magnetic'", "T.orb = 'rapid'", "T.orb = nil", "T.health = N",
    "T.chassis = 'sapper'", "T.carrier = T", "T.open = not T.open", "T.team = 'Blue'", "T.vx = N",
    "T.shown_to = T", "T.respawn_in = N", "T.score = N", "T.rules[R] = N", "T.rules[R] = nil",
    "T:move_to(P)", "T:push(N, N)", "T:contains(P)", "T:remove()", "T:hurt(N, T)", "T:kill(T)",
    "T:respawn()", "T:respawn(P)", "T:stun(N)", "T:slow(N)", "T:forbid(W)", "T:allow(W)",
    "T:guide(P, V)", "T:guide()", "T:reward(N)", "T:walk_to(P)", "T:fire_at(P)", "T:act(W, T)",
    "T:move_to(V)", "T:hurt(V, V)", "T.kill(V)", "game.rules[R] = N", "game.scores[W] = N",
    "game.set_cell(P, C)", "game.set_cell(T, C)", "for x = 0, 39 do for y = 0, 23 do game.set_cell({x, y}, C) end end",
    "game.cell(P)", "game.path(P, P)", "game.sees(P, P)", "game.distance(V, V)", "game.marks(V)",
    "game.near(P, N, K)", "game.players(V)", "game.random_place()", "game.say(V, T)", "print(V, V)",
    "game.banner(V, {to = T, look = V})", "game.banner(W, {to = W})", "game.counter(W, N, {to = T})",
    "game.counter(V, V, V)", "game.forbid(W)", "game.allow(W)", "game.time_left = N",
    "if game.time > 1 then game.win(V) end", "local kept = V; game.after(0.1, function() state.kept = kept end)",
    "game.every(N, function() pcall(function() T:kill() end) end)", "game.after(V, V)",
    "state[V] = {V, {V}, x = V}", "table.sort({V, V, V})", "for _ in pairs(state) do state[V] = nil end",
    "print(T .. V)", "string.rep(V, V, V)", "string.format(V, V)", "string.gsub(V, V, V)", "table.concat(V, V, V, V)",
    "table.move(state, V, V, V)", "table.unpack(state, V, V)", "next(V, V)", "math.random(V, V)"};
static const char *const things[] = {
    "a", "b", "c", "state.last", "any()", "any()", "any('player')", "any('player')", "any('item')",
    "any('npc')", "any('door')", "any('enemy')", "any('hazard')"};
static const char *const places[] = {
    "{20, 12}", "{20.5, 12.5}", "{x = 0, y = 0}", "{40, 24}", "{-9, 99999}", "{21, 13}", "T", "T", "V"};
static const char *const numbers[] = {
    "0", "1", "2", "0.001", "0.5", "-1", "7", "24", "30", "600", "4096", "100000", "-100000", "1e300",
    "0/0", "math.huge", "math.maxinteger", "math.mininteger"};
static const char *const words[] = {
    "'Red'", "'Blue'", "'guns'", "'walk'", "'kill'", "'stun'", "'follow'", "'drain'", "'actions'", "'base'",
    "'vacuum'", "'ball'", "'crystal'", "'bulwark'", "''", "'%s\\n\\27[2J\\0\\255'", "('%b()'):rep(99)"};
static const char *const values[] = {"T", "N", "W", "nil", "true", "false", "{}", "state", "game", "any", "game.rules"};
static const char *const kinds[] = {
    "'item'", "'zone'", "'goal'", "'door'", "'waypoint'", "'hazard'", "'sign'", "'npc'", "'enemy'", "'pickup'"};
static const char *const fields[] = {
    "'x'", "'vx'", "'vy'", "'team'", "'sprite'", "'health'", "'score'", "'chassis'", "'orb'", "'respawn_in'",
    "'look'", "'active'", "'width'", "'height'", "'shown_to'", "'arrow'", "'open'", "'carrier'", "'damage'",
    "'name'", "'kind'", "'data'", "'rules'", "'target'", "'item'", "'progress'", "'full_health'"};
static const char *const rule_names[] = {
    "'health'", "'walk_speed'", "'dash_speed'", "'dash_time'", "'chase_ratio'", "'charge_full'", "'kill_damage'",
    "'blaster_damage'", "'respawn_time'", "'throw_range'", "'time_limit'", "'stun_time'", "'drain_amount'"};
static const char *const cells[] = {"'wall'", "'floor'", "'pit'", "'crate'", "'barrel'", "'conveyor_up'", "'steam'"};
static const char *const hooks[] = {
    "on_begin", "on_start", "on_tick", "on_join", "on_leave", "on_spawn", "on_death", "on_hit", "on_fire",
    "on_dash", "on_orb", "on_action", "on_touch", "on_objective", "spawn_point", "damage", "commands.go"};
// clang-format on

typedef struct monkey {
    bytes choices;
    size_t used;
    char text[1 << 15];
} monkey;

static int choose(monkey *self, int count) {
    return self->used < self->choices.size ? self->choices.data[self->used++] % count : 0;
}

#define CHOICE_OF(self, list) (list)[choose(self, COUNT_OF(list))]

static void write_form(monkey *self, const char *form) {
    for (bool is_quoted = false; *form; form++) {
        is_quoted ^= *form == '\'';
        switch (is_quoted ? 0 : *form) {
        case 'T': write_form(self, CHOICE_OF(self, things)); break;
        case 'P': write_form(self, CHOICE_OF(self, places)); break;
        case 'N': write_form(self, CHOICE_OF(self, numbers)); break;
        case 'W': write_form(self, CHOICE_OF(self, words)); break;
        case 'V': write_form(self, CHOICE_OF(self, values)); break;
        case 'K': write_form(self, CHOICE_OF(self, kinds)); break;
        case 'F': write_form(self, CHOICE_OF(self, fields)); break;
        case 'R': write_form(self, CHOICE_OF(self, rule_names)); break;
        case 'C': write_form(self, CHOICE_OF(self, cells)); break;
        default: self->text[strlen(self->text)] = *form;
        }
    }
}

static void write_script(monkey *self) {
    enum { STATEMENTS_A_HOOK = 4 };
    write_form(self,
               "mode.teams = {'Red', 'Blue'}\n"
               "state.calls = 0\n"
               "local function any(kind)\n"
               "  local all = game.things(kind)\n"
               "  return all[math.random(#all + 1)]\n"
               "end\n"
               "local function try(call)\n"
               "  if math.random(3) == 1 and pcall(call) then state.calls = state.calls + 1 end\n"
               "end\n");
    for (int hook = 0; hook < COUNT_OF(hooks); hook++) {
        text_append(self->text, sizeof self->text, "function mode.%s(a, b, c)\n", hooks[hook]);
        for (int i = 0; i < STATEMENTS_A_HOOK && self->used < self->choices.size; i++) {
            write_form(self, "  try(function() ");
            write_form(self, CHOICE_OF(self, statements));
            write_form(self, " end)\n");
        }
        write_form(self, "end\n");
    }
}

static void assert_in_ranges(const schema *schema, const void *record) {
    for (const field *each = schema->fields; each < schema->fields + schema->count; each++) {
        int32_t value;
        memcpy(&value, (const char *)record + each->offset, sizeof value);
        assert(value >= each->low && value <= each->high);
    }
}

static void assert_fit_to_send(const world *world, int64_t first_event) {
    assert_in_ranges(&match_schema, &world->match);
    for (int i = 0; i < world_entity_count(world); i++) {
        const entity *each = world_entity(world, i);
        entity_state state = describe_entity(world, each);
        assert_in_ranges(&entity_schemas[each->kind], &state);
        assert(!each->removed && tilemap_contains(world_map(world), cell_at(each->pose.position)));
        if (!entity_is_player(each))
            continue;
        own_state own = describe_own(each);
        assert_in_ranges(&own_schema, &own);
        assert(entity_is_alive(each) != entity_is(each, STATUS_DEAD));
    }
    for (int64_t i = first_event; i < world->event_count; i++) {
        assert_in_ranges(&event_schema, world_event(world, i));
        assert(event_is_valid(world_event(world, i)));
    }
}

/* The players are kept together, so that they fight and touch things. */
static void play_tick(world *world, rng inputs) {
    int64_t first_event = world->event_count;
    int dice = rng_below(&inputs, 24);
    entity *player = world_player(world, rng_below(&inputs, world->match.players));
    world_change change = {.type = dice == 0 && world->match.players > 1 ? CHANGE_LEAVE
                                   : dice == 1                           ? CHANGE_JOIN
                                   : dice == 2                           ? CHANGE_COMMAND
                                                                         : CHANGE_TELEPORT,
                           .subject = player->id};
    if (change.type == CHANGE_TELEPORT)
        change.place = cell_centre((cell){19 + dice % 3, 12});
    if (dice < 7)
        world_change_apply(world, &change);
    for (int i = 0; i < world->match.players; i++)
        arena_random_input(world, world_player(world, i), &inputs);
    world_step(world);
    world->messages.count = 0;
    world->script_lag = 0; /* A fuzzer's build is slow enough for the clock to stop one world. */
    assert_fit_to_send(world, first_event);
}

int script_world_play_monkey(bytes choices) {
    enum { TICKS = 150, RESTORE_AT = 100 };
    monkey *self = NEW(monkey);
    self->choices = choices;
    write_script(self);
    problem why;
    world *first = script_world_open(self->text, 4, &why),
          *second = script_world_open(self->text, 1, &why);
    assert(first && second);
    world_image image = {0};
    for (uint64_t tick = 0; tick < TICKS; tick++) {
        if (tick == RESTORE_AT) {
            world_image_take(&image, first);
            world_image_restore(&image, second);
        }
        play_tick(first, (rng){rng_mix(tick)});
        if (tick >= RESTORE_AT)
            play_tick(second, (rng){rng_mix(tick)});
    }
    assert(world_hash(first) == world_hash(second));
    const store_entry *calls =
        mode_store_find(&first->store, 2, &(loose_datum){{DATUM_TEXT, .size = 5}, "calls"});
    int count = calls ? (int)calls->value.whole : 0;
    script_world_close(first);
    script_world_close(second);
    free(image.items);
    free(self);
    return count;
}

/* The Lua that a script is written in: what it cannot reach, its limits, and what it remembers. */
#include <math.h>

#include "server/game/world_storage.h"
#include "tests/support/arena.h"
#include "tests/support/script_world.h"

/* The statements are on line 2, in a hook. */
static problem failure_in_hook(const char *statements) {
    char source[4096];
    text_format(source, sizeof source, "function mode.on_tick()\n%s\nend", statements);
    return script_world_failure(source, 1);
}

static void assert_passes(const char *statements) {
    assert_string_equal(failure_in_hook(statements).text, "");
}

static void assert_fails(const char *statements, const char *message) {
    problem why = failure_in_hook(statements);
    assert_contains(why.text, "test.lua:2: ");
    assert_contains(why.text, message);
}

static void assert_refused(const char *source, const char *message) {
    assert_contains(script_world_failure(source, 1).text, message);
}

TEST(nothing_outside_the_game_can_be_reached) {
    const char *const names[] = {
        "io",       "os",           "require",      "package",       "load",
        "loadfile", "dofile",       "debug",        "coroutine",     "_G",
        "rawset",   "setmetatable", "getmetatable", "collectgarbage"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_fails(file_path_of("local _ = %s", names[i]).text, "a mode cannot use");
    assert_fails("string.dump(print)", "there is no function 'dump'");
    assert_fails("('').dump(print)", "there is no function 'dump'");
    assert_refused("\x1bLua", "test.lua:1: attempt to load a binary chunk");
    assert_refused("\nmode.map = '../secret.csv'", "test.lua:2: mode.map must name a file in");
    assert_refused("mode.map = 'Pictures/a.csv'", "or in test/ there");
    assert_refused("mode.map = '/etc/passwd'", "own folder");
    assert_refused("mode.sprites = {file = 'a/../../b.png', size = 8}", "own folder");
}

TEST(no_loop_or_library_call_outlasts_the_limit) {
    const char *const slow[] = {
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "xpcall(function() while true do end end, function() while true do end end)",
        "xpcall(error, function() while true do end end)",
        "pcall(string.rep, '', math.maxinteger)",
        "pcall(string.find, ('a'):rep(99), ('a*'):rep(20) .. 'b')",
        "pcall(string.match, ('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40))",
        "pcall(string.gsub, ('('):rep(30000), '%b()', '')",
        "pcall(string.gsub, ('a'):rep(30000), '.', ('b'):rep(30000))",
        "for _ in ('a'):rep(30000):gmatch('.-b') do end",
        "pcall(table.move, {}, 1, math.maxinteger - 1, 2)",
        "pcall(table.concat, {}, '', math.mininteger, math.maxinteger)",
        "pcall(table.unpack, {}, 1, 2e6)",
        "local t = {} for i = 40, 0, -1 do t[1 << i] = 1 end while 1 do table.insert(t, 1, 0) end",
        "local t = {} for i = 1, 1e5 do t[i] = -i end table.sort(t)",
        "local t = {} for i = 1, 1e9 do t[i] = {i} end",
        "local s = ('x'):rep(30000) while true do local _ = s .. 'y' end",
        "while true do game.path({1, 1}, {38, 22}) end"};
    for (int i = 0; i < COUNT_OF(slow); i++)
        assert_fails(slow[i], "has run for too long");
    assert_refused("\n\nwhile true do end", "test.lua:3: the script has run for too long");
    assert_refused("function mode.on_spawn(p) p:respawn({5, 5}) end", "has run for too long");
}

TEST(memory_is_limited_however_it_is_asked_for) {
    assert_fails("local s = 'x' while true do pcall(function() s = s .. s end) end", "32768 bytes");
    assert_fails("pcall(string.rep, 'x', 1 << 40)", "32768 bytes");
    assert_fails("local function f() return 1 + f() end pcall(f)", "nested too deeply");
    assert_fails("local s = ('x'):rep(30000) for i = 1, 99 do state[i] = s end", "at most 1 MiB");
    assert_fails("local t = {} for i = 1, 99 do t = {t} end state.t = t", "64 deep");
    assert_fails("local function f(...) while true do local _ = {...} end end "
                 "f(table.unpack({}, 1, 100000))",
                 "too much memory");
    assert_contains(script_world_failure("function mode.on_tick() for i = 1, 999 do "
                                         "state[#state + 1] = i end end",
                                         60)
                        .text,
                    "test.lua:1: state may hold");
}

TEST(instructions_that_are_slow_in_themselves_are_stopped_by_the_clock) {
    assert_fails("local a = ('\\0'):rep(32000) local b = a .. '1' while a < b do end", "too long");
}

TEST(two_worlds_run_out_of_time_at_the_same_tick) {
    const char *source = "state.n = 0 function mode.on_tick() state.n = state.n + 1 "
                         "local t = {} for i = 1, 2000 * state.n do t['k' .. i % 50] = i end end";
    world *worlds[2];
    for (int i = 0; i < 2; i++)
        for (worlds[i] = script_world_open(source, 1, &(problem){""}); !*worlds[i]->fault;)
            world_step(worlds[i]);
    assert_between(worlds[0]->tick, 10, 60);
    assert_int_equal(world_hash(worlds[0]), world_hash(worlds[1]));
    script_world_close(worlds[0]);
    script_world_close(worlds[1]);
}

TEST(ordinary_uses_of_the_library_work) {
    assert_passes(
        "local who, n, rest = ('ada  12 ' .. ('word '):rep(30)):match('^(%S+)%s+(%d+)%s*(.-)%s*$')"
        "assert(who == 'ada' and n == '12' and #rest == 149)"
        "local words = 0 for _ in ('some words\\n'):rep(200):gmatch('%S+') do words = words + 1 "
        "end "
        "assert(words == 400 and ('a.b'):find('.', 1, true) == 2 and ('a^b'):gsub('%^', '+') == "
        "'a+b')"
        "assert(select(2, pcall(error, 'x', 0)) == 'x' and select(3, xpcall(math.max, print, 1)) "
        "== nil)"
        "assert(select(2, xpcall(error, string.upper, 'x', 0)) == 'X' and utf8.len('né') == 2)");
}

TEST(nothing_depends_on_addresses_or_chance) {
    assert_passes("local seen = {} for k in pairs({z = 1, a = 1, [2] = 1, [1.5] = 1, [-1] = 1, "
                  "[true] = 1, ab = 1}) "
                  "do seen[#seen + 1] = tostring(k) end assert(table.concat(seen, ' ') == '-1 1.5 "
                  "2 a ab z true')");
    assert_passes("local t = {b = 1, a = 2, c = 3} assert(next(t) == 'a' and next(t, 'a') == 'b' "
                  "and not next(t, 'c'))");
    assert_passes(
        "assert(tostring({}) == 'table' and ('%s %5s'):format(print, {}) == 'function table')"
        "assert(tostring(game.players()[1]) == 'p1' and tostring(0/0) == 'nan')");
    assert_passes("local t = {} for i = 1, 300 do t[i] = {i % 3, i} end "
                  "table.sort(t, function(a, b) return a[1] < b[1] end) "
                  "for i = 2, 300 do assert(t[i][1] > t[i - 1][1] or t[i][2] > t[i - 1][2]) end");
    assert_fails("string.format('%p', {})", "address");
    assert_fails("for _ in pairs({[{}] = 1}) do end", "no order");
    assert_refused("local n = math.random(3)", "random numbers belong to a round");
}

TEST(our_own_arithmetic_agrees_with_the_c_librarys) {
    rng rng = {1};
    for (int i = 0; i < 40; i++) {
        double x = rng_range(&rng, -20000, 20000) / 1000.0, y = rng_range(&rng, -999, 999) / 1000.0;
        const struct {
            const char *expression;
            double expected;
        } rows[] = {{"math.sin(x)", sin(x)},         {"math.cos(x)", cos(x)},
                    {"math.tan(y)", tan(y)},         {"math.exp(x)", exp(x)},
                    {"math.log(x * x)", log(x * x)}, {"math.atan(y, x)", atan2(y, x)},
                    {"math.atan(x)", atan(x)},       {"math.asin(y)", asin(y)},
                    {"math.acos(y)", acos(y)},       {"math.abs(x) ^ y", pow(fabs(x), y)},
                    {"-x ^ -3", -pow(x, -3)}};
        char statements[2048];
        text_format(statements, sizeof statements, "local x, y = %a, %a ", x, y);
        for (int row = 0; row < COUNT_OF(rows); row++)
            text_append(statements, sizeof statements,
                        "assert(math.abs((%s) / %a - 1) < 1e-11, %d) ", rows[row].expression,
                        rows[row].expected, row);
        assert_passes(statements);
    }
    assert_passes(
        "assert(2^3^2 == 512 and 9^0.5 == 3 and math.log(1000, 10) == 3 and math.cos(0) == 1)"
        "assert(#'^' + #\"\\\"^\" + #[==[^]]^]==] == 7) --[[ ' ]] assert(2^2 == 4) -- ^");
    assert_fails("local _ = 2 ^ nil", "arithmetic on a nil");
}

TEST(state_that_is_kept_elsewhere_is_reported) {
    assert_fails("count = 1", "'count' is a global, which a saved world would lose");
    assert_fails("string.mine = 1", "cannot change");
    assert_fails("game.mine = 1", "keep your own values in state");
    assert_fails("mode.title = 'x'", "cannot change");
    assert_fails("state = {}", "cannot be replaced");
    assert_fails("state.f = function() end", "'f' is a function");
    assert_fails("state.rules = game.players()[1].rules", "only plain data");
    assert_fails("state[{}] = 1", "a key in state");
    assert_fails("game.players()[1].laps = 1", "your own values go in its .data");
    assert_refused("local n = 0\nfunction mode.on_tick() n = n + 1 end",
                   "test.lua:2: this function has changed 'n'");
    assert_refused("local n = 0\nfunction mode.on_tick() n = 0.0 end", "changed 'n'");
    assert_refused("local function counter() local n = 0 return function() n = n + 1 end end\n"
                   "local t = {count = counter()} function mode.on_tick() t.count() end",
                   "changed 'n'");
    assert_refused("local t = {{}}\nfunction mode.on_tick()\ntable.insert(t[1], 1) end",
                   "test.lua:3: this table was made as the file loaded");
    assert_refused("local word = ('a b'):gmatch('%a') function mode.on_tick() word() end",
                   "iterator");
    assert_contains(script_world_failure("function mode.on_start() local n = 0\n"
                                         "game.every(0, function() n = n + 1 end) end",
                                         3)
                        .text,
                    "test.lua:2: this function has changed 'n'");
}

TEST(state_behaves_as_tables_do) {
    assert_passes(
        "local t = {1, {2}} state.a = t t[3] = 3 state.b = state.a t.self = t "
        "assert(state.b == t and #state.a == 3 and t[2][1] == 2 and t.self.self == t)"
        "table.insert(t, 1, 'x') assert(table.remove(t) == 3 and t[1] == 'x' and #t == 3)"
        "state.n = {3, 1.5, 2} table.sort(state.n) assert(table.concat(state.n, ' ') == '1.5 2 3')"
        "state[2.0] = 1 assert(next(state) == 2 and type(state) == 'table')"
        "for k in pairs(state) do state[k] = nil end assert(next(state) == nil)");
    assert_string_equal(script_world_failure("local LEVELS = {{name = 'one'}} state.n = 0\n"
                                             "state.list = {} local list = state.list\n"
                                             "function mode.on_tick() state.list = nil\n"
                                             "assert(#list == state.n and #LEVELS == 1)\n"
                                             "assert(state.n == 0 or state.level == LEVELS[1])\n"
                                             "state.n, state.level = state.n + 1, LEVELS[1]\n"
                                             "list[state.n] = 1 state.junk = {('x'):rep(9999)} end",
                                             400)
                            .text,
                        "");
}

TEST(a_world_restored_in_another_state_goes_on_alike_with_its_timers) {
    const char *source = "state.log = {}\n"
                         "local function beat() table.insert(state.log, math.random(99)) end\n"
                         "function mode.on_start() game.every(0.1, beat)\n"
                         "  local player, seen = game.players()[1], {0}\n"
                         "  game.every(0.25, function() seen[1] = seen[1] + 1\n"
                         "    player.score = seen[1] return seen[1] < 3 end) end";
    world *first = script_world_open(source, 2, &(problem){""}),
          *second = script_world_open(source, 0, &(problem){""});
    arena_run(first, 20);
    world_image image = {0};
    world_image_take(&image, first);
    world_image_restore(&image, second);
    arena_run(first, 100);
    arena_run(second, 100);
    assert_int_equal(world_hash(first), world_hash(second));
    assert_int_equal(world_player(second, 0)->character.score, 3);
    second->store.entries.items[second->store.entries.count - 1].value.whole++;
    assert_int_not_equal(world_hash(first), world_hash(second));
    free(image.items);
    script_world_close(first);
    script_world_close(second);
}

TEST(a_mistake_names_its_line_and_the_nearest_right_name) {
    assert_fails("gmae.say('x')", "there is no variable 'gmae'; the nearest is 'game'");
    assert_fails("game.baner('x')", "the nearest is 'game.banner'");
    assert_fails("game.players()[1].helth = 1", "the nearest is 'health'");
    assert_fails("game.players()[1].kill()", "with a colon");
    assert_fails("game:banner('x')", "call banner with a dot");
    assert_fails("for p in game.players() do end", "for _, each in ipairs(list)");
    assert_fails("local _ = game.players()[1] .. {}", "concatenate a table");
    assert_passes("local p = game.players()[1] assert(1 .. p .. p == 1 .. p.name .. p.name)");
    assert_refused("\nfunction mode:on_spawn(p) end",
                   "test.lua:2: write function mode.on_spawn with a dot");
    assert_fails("game.rules.walkspeed = 1", "the nearest is 'walk_speed'");
    assert_fails("game.rules.walk_speed = 99", "from 0.5 to 24");
    assert_fails("game.add('iten', {1, 1})", "the nearest is 'item'");
    assert_fails("game.banner('x', {too = 1})", "the nearest is 'to'");
    assert_fails("error({})", "no message");
    assert_fails("error('two\\nlines\\27[2J', 0)", "lines");
    assert_null(strpbrk(failure_in_hook("error('two\\nlines\\27[2J')").text, "\n\x1b"));
    assert_refused("\nfunction mode.tick() end",
                   "test.lua:2: there is no part of mode called 'tick'; the nearest is 'on_tick'");
    assert_refused("\n\nmode.rules.helth = 1", "test.lua:3: there is no rule 'helth'");
    assert_refused("mode.rules = {\nhealth = 1,\ndash_time = 9,\n}", "test.lua:3: dash_time");
    assert_refused("\nmode.settings = {health = 3}",
                   "test.lua:2: 'health' is one of the game's rules");
    assert_refused("mode.map = [[\n##\n##\n]]", "it has no floor; draw some with '.'");
    assert_refused("\nmode.map = [[\n###\n#.\n]]", "test.lua:2: mode.map: row 2 has 2 cells");
    assert_refused("\nif then", "test.lua:2: unexpected symbol");
    assert_refused("\ngame.add('item', {1, 1})",
                   "test.lua:2: there is no round while the file loads");
    assert_refused("return {on_tick = print}", "set the parts of the global mode");
}

TEST(a_suggestion_is_a_likely_name_or_a_list_and_never_a_wild_guess) {
    assert_fails("game.players()[1].hp = 1", "the nearest is 'health'");
    assert_fails("game.players()[1]:MoveTo({1, 1})", "the nearest is 'move_to'");
    assert_fails("game.get_players()", "the nearest is 'game.players'");
    assert_fails("local richest = 1 print(richets)", "the nearest is 'richest'");
    assert_refused("local function drop_coin() end\nlocal function f() drop_con() end\nf()",
                   "the nearest is 'drop_coin'");
    assert_refused("function mode.on_kill() end", "the nearest is 'on_death'");
    assert_fails("game.add('coin', {1, 1})", "only item, zone, goal");
    assert_null(strstr(failure_in_hook("game.zebra()").text, "nearest"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_outside_the_game_can_be_reached),
        cmocka_unit_test(no_loop_or_library_call_outlasts_the_limit),
        cmocka_unit_test(memory_is_limited_however_it_is_asked_for),
        cmocka_unit_test(instructions_that_are_slow_in_themselves_are_stopped_by_the_clock),
        cmocka_unit_test(two_worlds_run_out_of_time_at_the_same_tick),
        cmocka_unit_test(ordinary_uses_of_the_library_work),
        cmocka_unit_test(nothing_depends_on_addresses_or_chance),
        cmocka_unit_test(our_own_arithmetic_agrees_with_the_c_librarys),
        cmocka_unit_test(state_that_is_kept_elsewhere_is_reported),
        cmocka_unit_test(state_behaves_as_tables_do),
        cmocka_unit_test(a_world_restored_in_another_state_goes_on_alike_with_its_timers),
        cmocka_unit_test(a_mistake_names_its_line_and_the_nearest_right_name),
        cmocka_unit_test(a_suggestion_is_a_likely_name_or_a_list_and_never_a_wild_guess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

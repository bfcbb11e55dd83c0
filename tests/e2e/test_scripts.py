"""Modes in Lua, hosted by the real server."""

import json
import re
import shutil
from subprocess import PIPE

import pytest
from harness import ROOT, SAMPLES, wait_until

LOOPBACK = ["--bind", "127.0.0.1", "--port", 0]
ANNOTATIONS = (ROOT / "modes/editor/orbyard.lua").read_text()
REFERENCE = (ROOT / "docs/scripting-reference.md").read_text()


def write(programs, name, source):
    path = programs.folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source)
    return path


def play(programs, *arguments, status=0):
    """Returns the log of one round of two bots."""
    quick = ["--bots", 2, "--unpaced", "--rounds", 1, "--set", "time_limit=1"]
    return programs.run("orbyard-server", *LOOPBACK, *quick, *arguments, status=status).stderr


@pytest.mark.parametrize(
    "source",
    [
        "\nmode.title = = 1",
        "\nos.exit(0)",
        "\nwhile true do end",
        "\nmode.map = 'nowhere'",
        "\nmode.sprites = {file = 'bad.lua', size = 8}",
        "\nfunction on_start() end",
        "function mode.on_begin()\nerror('no') end",
    ],
)
def test_a_script_that_cannot_begin_is_refused_before_the_server_listens(programs, source):
    write(programs, "bad.lua", source)
    server = programs.run("orbyard-server", *LOOPBACK, "--mode", "bad.lua", status=1)
    assert "bad.lua:2: " in server.stderr and "listening" not in server.stdout


@pytest.mark.parametrize("part", ['sprites = {file = "l.png", size = 16}', 'map = "m/secret.csv"'])
def test_no_link_leads_out_of_a_scripts_folder(programs, part):
    shutil.copy(SAMPLES / "released_tiles.png", programs.folder / "secret.png")
    write(programs, "secret.csv", "0_0,0_0\n0_0,0_0\n")
    script = write(programs, "given/m.lua", f"mode.{part}")
    (script.parent / "l.png").symlink_to("../secret.png")
    (script.parent / "m").symlink_to("..")
    server = programs.run("orbyard-server", *LOOPBACK, "--mode", script, status=1)
    assert "leads out of the script's folder" in server.stderr


def test_a_script_that_is_slow_in_many_short_calls_is_stopped(programs):
    source = """local a, b = ("\\0"):rep(32000), ("\\0"):rep(32000)
        function mode.on_tick() for _ = 1, 300 do local _ = a < b end end"""
    write(programs, "slow.lua", source)
    assert "too long" in play(programs, "--mode", "slow.lua", "--set", "time_limit=60", status=1)


def test_a_host_is_told_of_a_map_that_is_not_used_and_of_a_misspelt_setting(programs):
    write(programs, "race.lua", "mode.settings = {pace = 1} mode.map = '...\\n...'")
    assert "brings its own map" in play(programs, "--mode", "race.lua", "--map", "depot")
    assert "brings its own map" not in play(programs, "--mode", "race.lua")
    write(programs, "race.lua", "mode.settings = {pace = 1, wealth = 1}")
    for typed, nearest in [("pase", "pace"), ("helth", "health"), ("welth", "wealth")]:
        said = play(programs, "--mode", "race.lua", "--set", f"{typed}=3", status=2)
        assert f"nearest is '{nearest}'" in said


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"\x1bLuaT\0\x19\x93", "this is compiled Lua"),
        ("print(1)".encode("utf-16"), "save it as plain text, in UTF-8"),
        ("\ufeff\r\n".encode(), "the file is empty"),
        ("mode.title = \u201cTag\u201d".encode(), "such as a curly quote"),
    ],
)
def test_a_file_that_is_not_lua_source_is_told_why(programs, contents, cause):
    (programs.folder / "odd.lua").write_bytes(contents)
    server = programs.run("orbyard-server", *LOOPBACK, "--mode", "odd.lua", status=1)
    assert "odd.lua:1: " in server.stderr and cause in server.stderr


def test_the_log_calls_teams_what_the_script_does(programs):
    source = """mode.teams = {"Cats", "Mice"}
        function mode.on_start() game.win("Mice") end"""
    write(programs, "chase.lua", source)
    log = play(programs, "--mode", "chase.lua")
    assert re.search(r"team scores: Cats \d+, Mice \d+", log) and "winner: Mice" in log


def test_a_file_from_another_system_loads_alike(programs):
    source = "#!/usr/bin/lua\r\nfunction mode.on_start()\r\nprint('here') end\r\n"
    (programs.folder / "My Game.LUA").write_bytes(source.encode("utf-8-sig"))
    log = play(programs, "--mode", "My Game.LUA")
    assert "playing my_game" in log and "My Game.LUA:3: here" in log


def test_settings_come_from_flags_and_files_in_any_order(programs):
    source = """mode.settings = {laps = 1, fog = false, pace = 0.5,
                                 size = {default = "big", choices = {"big", "small"}}}
        function mode.on_start()
          print(settings.laps, settings.fog, settings.pace, settings.size, game.rules.health)
        end"""
    write(programs, "server/race.lua", source)
    write(programs, "server/race.ini", "laps = 4\nrace.health = 70\nmode = race.lua\n")
    config = ["--config", "server/race.ini"]
    flags = ["--set", "race.fog=yes", "--set", "Size=small", "--set", "pace=2.5"]
    assert "4 true 2.5 small 70" in play(programs, *flags, *config)
    listed = programs.run("orbyard-server", *config, "--list-rules").stdout
    assert re.search(r"(?m)^laps +4 ", listed)
    for typed, answer in [
        ("race.lap=1", "nearest is 'laps'"),
        ("rase.laps=1", "nearest is 'race'"),
        ("infecton.seconds=1", "nearest is 'infection'"),
        ("laps=1.5", "whole number"),
    ]:
        assert answer in programs.run("orbyard-server", *config, "--set", typed, status=2).stderr


def test_the_console_lists_a_scripts_settings_and_says_when_one_is_outranked(programs):
    server = programs.server("--mode", "infection", "--set", "infection.outbreaks=2", stdin=PIPE)
    server.type("set")
    server.wait_for("infection.outbreaks = 2\ninfection.seconds = 60")
    server.type("set outbreaks 3")
    server.wait_for("For this one, set infection.outbreaks")


def test_a_mistake_during_the_results_fails_a_run_of_rounds(programs):
    source = """function mode.on_time_up() game.players()[1]:kill() game.win(game.players()[2]) end
        function mode.on_spawn() assert(game.phase ~= "results", "too late") end"""
    write(programs, "late.lua", source)
    assert "too late" in play(programs, "--mode", "late.lua", "--rounds", 2, status=1)


def test_the_users_scripts_are_listed_and_rotate_with_the_others(programs):
    write(programs, "data/orbyard/modes/mine.lua", "mode.rules.time_limit = 1")
    assert re.search(r"maze,\s+tutorial,\s+mine", programs.run("orbyard-server", "--help").stdout)
    rotation = ["--rotation", "crucible:mine,:maze,:teams", "--set", "maze.time_limit=1"]
    play(programs, *rotation, "--rounds", 3, "--results", "out.jsonl")
    results = map(json.loads, (programs.folder / "out.jsonl").read_text().splitlines())
    played = [(result["mode"], result["map"]) for result in results]
    assert played == [("mine", "Crucible"), ("maze", "Maze"), ("teams", "Drydock")]


def test_saving_reloads_and_a_broken_edit_keeps_the_old_one(programs):
    source = "function mode.commands.which(player) print('version', %d) end"
    write(programs, "live.lua", source % 1)
    server = programs.server("--mode", "live.lua", "--watch-maps", stdin=PIPE)
    puppet = programs.puppet(server)
    assert puppet.welcome["mode"] == "live"
    write(programs, "live.lua", "\n\nfunction (")
    server.wait_for(r"the old script and map stay: live\.lua:3: ")
    puppet.send(say="/which")
    server.wait_for("version 1")
    write(programs, "live.lua", source % 22)
    wait_until(lambda: server.stderr.count("playing live") == 2, "the round to start again")
    puppet.send(say="/which")
    server.wait_for("version 22")


def test_lockstep_plays_a_script_alike_twice_though_it_changes_the_rules(programs):
    source = """mode.map = "crucible"
        mode.rules = {time_limit = 4, warmup_time = 0, results_time = 1, overtime = 0}
        function mode.on_start()
          game.every(1, function() game.rules.walk_speed = math.random(4, 12) end)
        end
        function mode.on_time_up()
          for _, player in ipairs(game.players()) do print(player.x, player.y) end
        end"""
    write(programs, "steps.lua", source)
    ends = []
    for _ in range(2):
        options = ["--lockstep", "--max-players", 1, "--bots", 2, "--seed", 1, "--rounds", 1]
        server = programs.server("--mode", "steps.lua", *options)
        programs.start("orbyard-bot", server.address, "--seed", 1)
        assert server.wait() == 0
        ends.append(re.findall(r"steps\.lua:7: (.*)", server.stderr))
    assert len(ends[0]) == 3 and ends[0] == ends[1]


def test_a_replay_needs_neither_the_script_nor_its_files(programs):
    shutil.copy(SAMPLES / "released_tiles.png", programs.folder / "art.png")
    source = """mode.sprites = {file = "art.png", size = 16}
        function mode.on_start() game.add("sign", {9, 9}, {name = "<b>Hi</b>", sprite = 2}) end"""
    write(programs, "art.lua", source)
    play(programs, "--mode", "art.lua", "--record", "art.replay")
    (programs.folder / "art.lua").unlink()
    (programs.folder / "art.png").unlink()
    assert "<b>Hi</b>" in programs.run("orbyard-replay", "export", "art.replay").stdout


def test_a_program_is_told_of_a_scripts_walls_doors_and_bans(programs):
    source = """mode.map = ("......\\n"):rep(3)
        function mode.on_begin()
          game.forbid("guns", "stun")
          game.set_cell({0, 0}, "pit")
          state.door = game.add("door", {3.5, 1.5}, {height = 3})
        end
        function mode.commands.open() state.door.open = true end"""
    write(programs, "door.lua", source)
    puppet = programs.puppet(programs.server("--mode", "door.lua"))
    assert puppet.view()["self"]["forbidden"] == ["fire", "charge", "stun"]
    puppet.until(lambda _: puppet.welcome["map"]["cells"][0] == "o..#..", "the shut door")
    puppet.send(say="/open")
    puppet.until(lambda _: puppet.welcome["map"]["rows"][0] == "100000", "the open door")


def test_the_references_example_plays(programs):
    write(programs, "exit.lua", re.search(r"(?s)```lua\n(.*?)```", REFERENCE)[1])
    assert "error" not in play(programs, "--mode", "exit.lua")


def test_each_shipped_script_is_short():
    scripts = list((ROOT / "modes").glob("*.lua"))
    assert {"infection", "maze", "football"} <= {path.stem for path in scripts}
    for name in ("infection", "maze", "football"):
        assert len((ROOT / f"modes/{name}.lua").read_text().splitlines()) < 150


def annotated(name):
    """The fields and functions that the annotations give a class."""
    fields = re.search(rf"(?s)---@class {name}\n(.*?)\n\n", ANNOTATIONS)[1]
    functions = re.findall(rf"(?mi)^function {name}[.:](\w+)", ANNOTATIONS)
    return {*re.findall(r"@field (\w+)", fields), *functions}


def names_in(file, table, pattern):
    text = (ROOT / "server/script" / file).read_text()
    return set(re.findall(pattern, re.search(rf"(?s){table}(.*?)(\n\n|\n//|\}};)", text)[1]))


def test_the_annotations_and_the_reference_list_exactly_the_api(programs):
    write(programs, "list.lua", "function mode.on_start() for k in pairs(game) do print(k) end end")
    functions = set(re.findall(r"list\.lua:1: (\w+)", play(programs, "--mode", "list.lua")))
    real = {
        "Game": functions | names_in("api/game.c", r"value_names\[VALUE_COUNT\] =", r'"(\w+)"'),
        "Thing": names_in("api/fields.c", r"#define FIELDS\(X\)", r"X\((\w+)")
        | names_in("api/methods.c", r"thing_methods\[\] =", r'"(\w+)"'),
        "Mode": names_in("script_def.h", r"#define SCRIPT_HOOKS\(X\)", r"X\(\w+, +(\w+)")
        | names_in("api/description.c", r"parts\[\] =", r'"(\w+)"'),
    }
    for name, members in real.items():
        assert annotated(name) == members
        assert [each for each in members if not re.search(rf"`:?{each}[`(.]", REFERENCE)] == []


def test_every_word_in_the_annotations_is_taken(programs):
    uses = {
        "Kind": "game.things(%s)",
        "Cell": "game.set_cell({9, 9}, %s)",
        "Ability": "game.forbid(%s)",
        "Action": "game.forbid(%s)",
        "Chassis": "game.players()[1].chassis = %s",
        "Orb": "game.players()[1].orb = %s",
        "Look": "game.add('sign', {9, 9}, {look = %s})",
        "CounterLook": "game.counter('x', 1, {look = %s})",
        "BannerLook": "game.banner('x', {look = %s})",
    }
    lines = [
        use % word
        for alias, use in uses.items()
        for word in re.findall(r'"\w+"', re.search(rf"@alias {alias} .*", ANNOTATIONS)[0])
    ]
    write(
        programs, "words.lua", "\n".join(["function mode.on_start()", *lines, "print('all') end"])
    )
    assert ": all\n" in play(programs, "--mode", "words.lua")

"""orbyard-bot and its --exec programs, against a real server."""

import json
import math
import os
import shlex
import signal
import socket
from pathlib import Path
from subprocess import PIPE

import pytest
from harness import SAMPLES, wait_until

ROOM = ["############", *["#..........#"] * 5, "############"]


@pytest.fixture
def host(programs, tmp_path):
    """Starts a server on one small room, in which everyone sees everyone."""
    room = tmp_path / "room.csv"
    room.write_text("".join(",".join("0-0" if c == "#" else "0_0" for c in r) + "\n" for r in ROOM))

    def start(*arguments, mode="sandbox", **options):
        brisk = ["--npcs", 0, "--set", "walk_speed=14"]
        return programs.server("--map", room, "--mode", mode, *brisk, *arguments, **options)

    return start


def place(character):
    return [character["x"], character["y"]]


def walk(puppet, spot):
    puppet.send(goto=spot)
    puppet.until(lambda view: place(view["self"]) == spot, f"arriving at {spot}")


def heard(puppet, **wanted):
    """Waits for an event with these members."""

    def find(_view):
        return next((event for event in puppet.events if wanted.items() <= event.items()), None)

    return puppet.until(find, f"an event with {wanted}")


def wait_ticks(puppet, ticks):
    goal = puppet.view()["tick"] + ticks
    puppet.until(lambda view: view["tick"] >= goal, f"tick {goal}")


def python(script):
    return shlex.join(["python3", "-c", script])


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def test_hunters_fight_and_count_what_happened(programs, host):
    server = host("--set", "warmup_time=0", "--set", "score_limit=0", mode="deathmatch")
    watcher = programs.puppet(server)
    options = ["--count", 4, "--skill", "hard", "--name", "Zoë", "--seed", 1]
    bots = programs.start("orbyard-bot", server.address, *options, stats=True)
    watcher.until(lambda view: sum(bool(c["name"]) for c in view["characters"]) == 4, "the bots")
    heard(watcher, type="kill")
    names = {character["name"] for character in watcher.view()["characters"]}
    assert names == {"Zoë 1", "Zoë 2", "Zoë 3", "Zoë 4"}
    assert bots.stop(signal.SIGINT) == 0
    stats = bots.stats()
    assert (stats["connected"], stats["dropped"], stats["snapshot_errors"]) == (4, 0, 0)
    assert stats["inputs"] > stats["snapshots"] > stats["corrections"]
    watcher.until(lambda view: not view["characters"], "the bots to have left")


def test_a_program_walks_aims_fires_dashes_and_talks(programs, host):
    server = host()
    ada, bob = programs.puppet(server, "ada"), programs.puppet(server, "bob")
    assert ada.welcome["id"] == ada.id
    assert ada.welcome["map"]["rows"] == [r.replace("#", "1").replace(".", "0") for r in ROOM]
    walk(bob, [9.5, 1.5])
    walk(ada, [2.5, 4.5])
    bob.until(lambda _: place(bob.character("ada")) == [2.5, 4.5], "ada to be seen there")

    ada.send(aim=[9.5, 1.5], fire=True)
    assert (
        heard(bob, type="hit", actor=ada.id, subject=bob.id)["damage"]
        == ada.welcome["rules"]["blaster_damage"]
    )
    ada.until(lambda view: view["self"]["charge"] > 0.3, "a charge")
    ada.send(fire=False)
    heard(bob, type="fired", actor=ada.id, kind="charged")

    ada.send(move=[0, -1], dash=True, say='Grüße "$(x)"')
    heard(bob, type="dash", actor=ada.id)
    heard(bob, type="chat", name="ada", text='Grüße "$(x)"')
    ada.until(lambda view: view["self"]["y"] < 1.4, "the top wall")
    ada.send(goto=[0.5, 0.5])
    heard(ada, type="refused", reason="no_route")
    assert [event["kind"] for event in ada.events if event["type"] == "fired"] == [
        "blaster",
        "charged",
    ]
    assert not ada.errors


def test_each_action_works(programs, host):
    rules = ["drain_amount=25", "kill_damage=100", "recovery_time=0"]
    rules += [f"{rule}_time=600" for rule in ("stun", "slow", "respawn")]
    server = host(*(f"--set={rule}" for rule in rules))
    ada, bob = programs.puppet(server, "ada"), programs.puppet(server, "bob")
    ada.until(lambda _: ada.character("bob"), "bob")
    ada.send(action="follow", target=bob.id)
    for spot in [1.5, 1.5], [10.5, 5.5]:
        walk(bob, spot)
        ada.until(lambda view, spot=spot: math.dist(place(view["self"]), spot) < 2.2, "following")
    assert ada.view()["self"]["target"] == bob.id
    ada.send(stop=True)
    ada.until(lambda view: not view["self"]["chasing"], "the chase to end")

    ada.send(action="drain", target=bob.id)
    ada.until(lambda view: (view["self"]["hp"], ada.character("bob")["hp"]) == (125, 75), "a drain")
    for action, flag in ("stun", "stunned"), ("slow", "slowed"), ("kill", "dead"):
        ada.send(action=action, target=bob.id)
        bob.until(lambda view, flag=flag: view["self"][flag], f"being {flag}")
        heard(bob, type="action", action=action, actor=ada.id, subject=bob.id)


@pytest.fixture
def yard(programs, tmp_path):
    """Starts a server on a strip with every sort of cell, which is longer than a view."""
    rows = [["_"] * 40 for _ in range(5)]
    rows[0][:7] = ["teleporter", "-", "pit", "left", "_", "_", "crate"]
    rows[0][39], rows[4][2], rows[4][39] = "teleporter", "steam", "barrel"
    (tmp_path / "yard.csv").write_text("".join(",".join(row) + "\n" for row in rows))
    places = "[spawns]\nspawn = 4, 2\nspawn = 9, 2\n[markers]\nbase = 1, 2, 3, 1, b\n"
    (tmp_path / "yard.ini").write_text(places)

    def start(*rules, mode="sandbox"):
        rules = ["walk_speed=14", "pickup_time=0", "warmup_time=0", "spawn_shield=0", *rules]
        options = ["--map", "yard.csv", "--mode", mode, "--npcs", 0, "--record", "a.replay"]
        return programs.server(*options, *(f"--set={rule}" for rule in rules))

    return start


def test_a_program_chooses_its_chassis_and_the_welcome_gives_its_figures(programs, yard):
    server = yard("respawn_time=0.1", "kill_damage=1000", "kill_windup=0", mode="deathmatch")
    ada, bob = programs.puppet(server, "ada", "--chassis", "lancer"), programs.puppet(server, "bob")
    figures = bob.welcome["chassis"]
    assert list(figures) == ["ranger", "bulwark", "lancer", "sapper"]
    walk(ada, [4.5, 2.5])
    walk(bob, [9.5, 2.5])
    seen = bob.character("ada")
    assert (seen["chassis"], bob.character("bob")["chassis"]) == ("lancer", "ranger")
    assert seen["hp"] == seen["max_hp"] == figures["lancer"]["max_hp"]

    ada.send(aim=[9.5, 2.5], autofire=True, chassis="bulwark")
    bob.until(lambda _: bob.character("ada")["aiming"], "the warning of a lance")
    assert heard(bob, type="hit", actor=ada.id)["damage"] == figures["lancer"]["plain"]["damage"]
    assert heard(bob, type="kill", cause="lance")["actor_hp"] == seen["max_hp"]
    ada.send(autofire=False)
    me = ada.view()["self"]
    assert (me["chassis"], me["next_chassis"]) == ("lancer", "bulwark")
    heard(bob, type="spawn", subject=bob.id)
    bob.until(lambda view: not view["self"]["dead"], "bob's return")
    walk(bob, [9.5, 2.5])
    bob.send(action="kill", target=ada.id)
    ada.until(lambda view: view["self"]["chassis"] == "bulwark", "the new chassis")
    rows = {row["name"]: (row["chassis"], row["assists"]) for row in ada.view()["standings"]}
    assert rows == {"ada": ("bulwark", 0), "bob": ("ranger", 0)}
    refused = programs.run("orbyard-bot", server.address, "--chassis", "tank", status=2)
    assert "--chassis: 'tank' is not one of: ranger" in refused.stderr


def test_a_program_is_told_of_the_cells_and_of_the_cover_in_its_view(programs, yard):
    server = yard("rebuild_time=2")
    ada, bob = programs.puppet(server, "ada", "--chassis", "sapper"), programs.puppet(server, "bob")
    drawn = ada.welcome["map"]
    kinds = [drawn["legend"][symbol] for symbol in drawn["cells"][0][:7]]
    assert kinds == ["teleporter", "wall", "pit", "conveyor_left", "floor", "floor", "crate"]
    assert drawn["rows"][0][:7] == "0110001"
    assert drawn["teleporters"] == [[[0, 0], [39, 0]]]
    assert drawn["markers"] == [
        {"kind": "base", "team": "b", "label": "", "x": 1, "y": 2, "width": 3, "height": 1}
    ]
    bob.send(goto=[35.5, 2.5])
    walk(ada, [9.5, 2.5])
    bob.until(lambda view: view["self"]["x"] > 35, "bob to be far away")

    ada.send(aim=[6.5, 0.5], fire=True)
    shell = ada.until(lambda view: view["projectiles"], "a shell")[0]
    assert [shell["end_x"], shell["end_y"]] == pytest.approx([6.5, 0.5], abs=0.2)
    assert shell["kind"] == "shell" and shell["time_left"] > 0
    assert heard(ada, type="blast", cause="shell")["radius"] == shell["radius"]
    broken = heard(ada, type="break", actor=ada.id)
    assert ada.view()["cover"] == [{"kind": "crate_broken", "x": 6, "y": 0}]
    assert bob.until(lambda view: view["tick"] > broken["tick"] and view, "then")["cover"] == []
    ada.until(lambda view: not view["cover"], "the crate to come back")

    assert server.stop() == 0
    lines = programs.run("orbyard-replay", "export", "a.replay").stdout.splitlines()
    welcome, *views = map(json.loads, lines)
    assert (welcome["map"], welcome["chassis"]) == (drawn, ada.welcome["chassis"])
    assert [{"kind": "crate_broken", "x": 6, "y": 0}] in (view["cover"] for view in views)
    first = next(view for view in views if view["projectiles"])
    (recorded,) = first["projectiles"]
    assert recorded["end_x"] == pytest.approx(shell["end_x"], abs=0.05)
    assert first["tick"] + round(60 * recorded["time_left"]) == broken["tick"]
    about = json.loads(programs.run("orbyard-replay", "info", "a.replay", "--json").stdout)
    assert (about["crates_broken"], about["barrels_exploded"]) == (1, 0)


def test_one_who_hides_in_steam_is_shown_to_its_team_alone_until_it_fires(programs, yard):
    server = yard(mode="teams")
    ada, bob, cat = (programs.puppet(server, name) for name in ("ada", "bob", "cat"))
    walk(bob, [12.5, 2.5])
    walk(ada, [2.5, 4.5])
    cat.until(lambda _: cat.character("ada")["hidden"], "an ally to be seen hiding")
    bob.until(lambda _: not bob.character("ada"), "an opponent to vanish")
    ada.send(aim=[2.5, 9], fire=True)
    assert not bob.until(lambda _: bob.character("ada"), "it to show itself")["hidden"]


def test_each_bad_line_gets_one_error_and_changes_nothing(programs, host):
    ada = programs.puppet(host())
    start = place(ada.view()["self"])
    lines = ["nonsense", '{"move":[1,0],"jump":1}', '{"move":[1,0],"goto":[99,1]}', "x" * 9000]
    ada.send_line("\n".join([*lines, "", *[json.dumps({"say": "hi"})] * 5]))
    ada.until(lambda _: len(ada.errors) >= 5, "the errors")
    wait_ticks(ada, 20)
    messages = ["not JSON", "'jump'", "off the map", "4096 bytes", "too often"]
    for error, message in zip(ada.errors, messages, strict=True):
        assert message in error
    assert place(ada.view()["self"]) == start


def test_a_path_query_is_answered_and_moves_nobody(programs, host):
    ada = programs.puppet(host())
    start = place(ada.view()["self"])
    ada.send(path=[4.5, 2.5], **{"from": [1, 1]})
    ada.send(path=[0, 0])
    ada.until(lambda _: len(ada.paths) == 2, "two paths")
    found, walled = ada.paths
    assert (found["result"], found["length"], len(found["cells"])) == ("found", 3.414, 4)
    assert (
        [found["cells"][0], found["cells"][-1]] == [found["from"], found["to"]] == [[1, 1], [4, 2]]
    )
    assert (walled["result"], walled["cells"]) == ("no_route", [])
    assert walled["from"] == [int(coordinate) for coordinate in start]
    assert place(ada.view()["self"]) == start


def test_the_sample_commands_are_understood(programs):
    ada = programs.puppet(programs.server("--mode", "sandbox"))
    for sample in sorted((SAMPLES / "bot").glob("*.json")):
        ada.send_line(sample.read_text().strip())
    heard(ada, type="chat", text="hello")
    heard(ada, type="fired", actor=ada.id)
    assert not ada.errors


def test_a_slow_reader_gets_the_newest_view_and_the_events_that_it_missed(programs, host, tmp_path):
    server = host()
    ada = programs.puppet(server, "ada")
    script = """
import os, sys, time
while not os.path.exists("wake"): time.sleep(0.01)
print(input(), input(), sep="\\n", file=sys.stderr)
"""
    slow = programs.start("orbyard-bot", server.address, "--exec", python(script))
    ada.until(lambda view: view["characters"], "the slow bot")
    ada.send(say="missed")
    said_at = heard(ada, type="chat")["tick"]
    wait_ticks(ada, 60)
    (tmp_path / "wake").touch()
    assert slow.wait() == 0
    welcome, view = map(json.loads, slow.stderr.splitlines())
    assert welcome["type"] == "welcome"
    assert view["tick"] > said_at + 10
    assert [event["text"] for event in view["events"] if event["type"] == "chat"] == ["missed"]


def test_programs_that_flood_or_never_read_stall_nobody(programs, host):
    floods = ["nonsense", '{"say":"spam"}', '{"path":[1,1]}']
    commands = ["sleep 600", "exec sleep 600 <&-", "cat /dev/zero"]
    commands += [shlex.join(["yes", line]) for line in floods]
    server = host()
    ada = programs.puppet(server)
    groups = [
        programs.start("orbyard-bot", server.address, "--count", 2, "--exec", command, stats=True)
        for command in commands
    ]
    ada.until(lambda view: len(view["characters"]) == 2 * len(groups), "all the bots")
    wait_ticks(ada, 30)
    for group in groups:
        os.kill(group.pid, signal.SIGTERM)
    for group in groups:
        assert group.wait() == 0
        assert group.stats()["dropped"] == 0
        assert group.stats()["snapshots"] > 4


def test_the_bot_leaves_when_its_program_ends_and_its_last_commands_are_sent(programs, host):
    server = host()
    ada = programs.puppet(server)
    programs.run("orbyard-bot", server.address, "--exec", 'printf \'{"say":"bye"}\'')
    heard(ada, type="chat", text="bye")
    heard(ada, type="leave")
    failed = programs.run("orbyard-bot", server.address, "--exec", "exit 3", status=1)
    assert "ended with status 3" in failed.stderr


@pytest.mark.parametrize(
    ("command", "how"),
    [
        ("trap '' TERM; sleep 600 & echo pid $! >&2; wait", signal.SIGTERM),
        ("echo pid $$ >&2; exec sleep 600", signal.SIGKILL),
        ("trap '' TERM; sleep 600 & read -r _; echo pid $! >&2; wait", signal.SIGKILL),
        ("sleep 600 & echo pid $! >&2", None),
    ],
)
def test_nothing_is_left_behind(programs, host, command, how):
    bot = programs.start("orbyard-bot", host().address, "--exec", command)
    pid = int(bot.wait_for(r"pid (\d+)\n")[1])
    assert (bot.stop(how) if how else bot.wait()) in (0, -signal.SIGKILL)
    wait_until(lambda: not is_running(pid), "the program to end")


def test_a_program_may_finish_its_work_at_the_end_of_its_input(programs, host):
    command = "echo ready >&2; trap '' TERM; cat >/dev/null; echo saved >&2"
    bot = programs.start("orbyard-bot", host().address, "--exec", command)
    bot.wait_for("ready")
    assert bot.stop() == 0
    assert "saved" in bot.stderr


def test_a_new_match_brings_a_new_welcome(programs, host):
    rules = ["--set", "warmup_time=0", "--set", "time_limit=1", "--set", "results_time=1"]
    ada = programs.puppet(host(*rules, mode="deathmatch"))
    ada.until(lambda view: view["self"]["id"] == ada.welcome["id"] != ada.id, "the next match")


def play_a_round(programs, server):
    """Stands still for one lockstep round, and returns each view's `match`."""
    script = """
import json, sys
for line in map(json.loads, sys.stdin):
    if line["type"] == "view":
        print(json.dumps(line["match"]), file=sys.stderr)
        print("{}", flush=True)
"""
    bot = programs.run("orbyard-bot", server.address, "--exec", python(script), "--rounds", 1)
    return [json.loads(line) for line in bot.stderr.splitlines()]


def exported_matches(programs, file):
    lines = map(json.loads, programs.run("orbyard-replay", "export", file).stdout.splitlines())
    return [line["match"] for line in lines if line["type"] == "view"]


LOCKSTEP = ["--lockstep", "--max-players", 1, "--seed", 1, "--set", "warmup_time=0"]


def test_each_team_has_a_score_and_the_results_name_the_winner(programs, host):
    rules = ["--set", "team_count=4", "--set", "score_limit=3"]
    server = host(*LOCKSTEP, *rules, "--bots", 7, "--record", "a.replay", mode="teams")
    *playing, results = play_a_round(programs, server)
    assert playing[0]["scores"] == {"a": 0, "b": 0, "c": 0, "d": 0}
    assert not any("winner" in match for match in playing)
    assert results["phase"] == "results"
    assert results["scores"][results["winner"]] == max(results["scores"].values()) == 3
    assert server.stop() == 0
    assert results in exported_matches(programs, "a.replay")


def test_a_draw_has_a_null_winner(programs, host):
    server = host(*LOCKSTEP, "--set", "time_limit=1", mode="teams")
    results = play_a_round(programs, server)[-1]
    assert (results["winner"], results["scores"]) == (None, {"a": 0, "b": 0})


def test_a_winner_who_leaves_is_still_named_live_and_in_the_replay(programs, host):
    rules = [
        "--set=warmup_time=0",
        "--set=score_limit=1",
        "--set=results_time=60",
        "--set=health=1",
        "--set=spawn_shield=0",
    ]
    server = host(*rules, "--record", "a.replay", mode="deathmatch")
    ada, bob = programs.puppet(server, "ada"), programs.puppet(server, "bob")
    ada.until(lambda _: ada.character("bob") and not ada.character("bob")["shielded"], "bob")
    ada.send(action="kill", target=bob.id)
    bob.until(lambda view: view["match"].get("winner") == "ada", "ada to win")
    ada.process.stop()
    heard(bob, type="leave")
    programs.puppet(server, "eve")
    bob.until(lambda _: bob.character("eve"), "eve")
    assert bob.view()["match"]["winner"] == "ada"
    assert server.stop() == 0
    results = [m for m in exported_matches(programs, "a.replay") if m["phase"] == "results"]
    assert {match["winner"] for match in results} == {"ada"}


def test_a_program_is_told_of_a_changed_tile_and_plays_on_after_a_change_of_map(programs, host):
    server = host("--set", "pickup_time=0", "--seed", 1, stdin=PIPE)
    ada = programs.puppet(server)
    column = 1 if ada.view()["self"]["x"] > 6 else 10
    server.type(f"tile wall {column} 1")
    ada.until(lambda _: ada.welcome["map"]["rows"][1][column] == "1", "the new wall")
    assert ada.welcome["id"] == ada.id
    walk(ada, [5.5, 3.5])

    server.type("map")
    ada.until(lambda view: view["self"]["id"] == ada.welcome["id"] != ada.id, "the next match")
    walk(ada, [column + 0.5, 1.5])
    assert not ada.errors


def test_a_refused_or_lost_connection_exits_1_with_the_reason(programs, host):
    server = host("--max-players", 1)
    ada = programs.puppet(server)
    refused = programs.run("orbyard-bot", server.address, "--count", 3, status=1, stats=True)
    assert refused.stderr.count("is full") == 1
    assert refused.stats()["connected"] == 0
    server.stop()
    assert ada.process.wait() == 1
    assert "has shut down" in ada.process.stderr
    assert ada.process.stats()["dropped"] == 1


def test_a_silent_host_is_a_failure_even_within_a_short_duration(programs):
    with socket.socket(type=socket.SOCK_DGRAM) as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        bot = programs.run("orbyard-bot", address, "--duration", 0.2, status=1)
    assert f"no answer from {address}" in bot.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "give one server"),
        (["127.0.0.1:x"], "HOST:PORT"),
        (["127.0.0.1", "--count", "0"], "--count"),
        (["127.0.0.1", "--brain", "genius"], "hunter, wanderer, idle"),
        (["127.0.0.1", "--skill", "9"], "easy, normal, hard"),
        (["127.0.0.1", "--brain", "idle", "--exec", "cat"], "one or the other"),
    ],
)
def test_wrong_usage_exits_2_and_says_why(programs, arguments, message):
    assert message in programs.run("orbyard-bot", *arguments, status=2).stderr


def test_a_program_gets_whole_lines_when_its_bot_leaves_a_crowd(programs, tmp_path):
    crowd = [
        "--mode",
        "sandbox",
        "--npcs",
        1500,
        "--set",
        "view_width=96",
        "--set",
        "view_height=96",
    ]
    server = programs.server(*crowd)
    program = tmp_path / "slow.py"
    program.write_text(f"""
import signal, sys
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
while len(sys.stdin.buffer.readline()) < 100_000:
    pass
start = sys.stdin.buffer.read(1)
open("{tmp_path}/full", "w").close()
signal.sigwait([signal.SIGTERM])
open("{tmp_path}/seen", "wb").write(start + sys.stdin.buffer.read())
""")
    reader = f"exec python3 {program}"
    bot = programs.start("orbyard-bot", server.address, "--exec", reader)
    wait_until((tmp_path / "full").exists, "the program to fall behind")
    bot.stop()
    lines = (tmp_path / "seen").read_text().splitlines(keepends=True)
    assert max(map(len, lines)) > 1 << 16 and lines[-1].endswith("}\n")

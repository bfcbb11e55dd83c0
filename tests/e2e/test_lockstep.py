"""orbyard-server --lockstep, with real bots."""

import json
import shlex

import pytest
from harness import ROOT, SAMPLES, wait_until

CHASER = ROOT / "examples" / "chaser.py"


@pytest.fixture
def host(programs, tmp_path):
    """Starts a lockstep server on one small room."""
    room = tmp_path / "room.csv"
    room.write_text(("0_0," * 11 + "0_0\n") * 8)

    def start(places, *arguments):
        lockstep = ["--lockstep", "--max-players", places, "--lockstep-timeout", 60]
        return programs.server("--map", room, *lockstep, "--set", "warmup_time=0", *arguments)

    return start


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def recorder(path, views):
    """A chaser that also talks, keeps what it is told, and leaves after so many views."""
    script = f"""
import runpy, sys

def told(lines):
    seen = 0
    with open({str(path)!r}, "w") as record:
        for line in lines:
            record.write(line)
            seen += '"type":"view"' in line
            if seen > {views}:
                return
            if seen % 50 == 49 and '"type":"view"' in line:
                print('{{"say":"ha"}}', flush=True)
            else:
                yield line

sys.stdin = told(sys.stdin)
runpy.run_path({str(CHASER)!r})
"""
    return shlex.join(["python3", "-c", script])


def play_match(programs, host, folder, order):
    """Returns all that two programs were told, over two rounds with brains of both kinds."""
    folder.mkdir()
    rules = ["--set", "time_limit=4", "--set", "health=20", "--set", "results_time=1"]
    server = host(4, "--seed", 1, "--bots", 1, *rules)
    players = {
        "ada": ["--exec", recorder(folder / "ada", 190)],
        "bob": ["--exec", recorder(folder / "bob", 170)],
        "brain": ["--count", 2, "--seed", 5, "--skill", "hard"],
    }
    bots = {}
    for name in order:
        bots[name] = programs.start("orbyard-bot", server.address, "--name", name, *players[name])
        server.wait_for(f"'{name}.*joined")
    assert bots["ada"].wait() == bots["bob"].wait() == bots["brain"].stop() == server.stop() == 0
    return lines_of(folder / "ada") + lines_of(folder / "bob")


def test_the_same_seed_and_bots_give_the_same_match_in_any_order(programs, host, tmp_path):
    first = play_match(programs, host, tmp_path / "first", ["ada", "bob", "brain"])
    again = play_match(programs, host, tmp_path / "again", ["brain", "bob", "ada"])
    assert first == again
    assert sum(line["type"] == "welcome" for line in first) == 4
    happened = {event["type"] for line in first for event in line.get("events", [])}
    assert happened >= {"kill", "chat", "leave"}


def test_each_command_is_one_turn_even_if_it_is_early_or_bad(programs, host, tmp_path):
    moves = '{}\n\n{"path":[1,1]}\nnonsense\n{"goto":[99,1]}\n{"dash":true}\n{}'
    (tmp_path / "moves").write_text(moves)
    server = host(1)
    # The listener leaves the program's group, which is ended with it, to read to the end.
    listener = "exec 3<&0; setsid sh -c 'cat >seen; touch heard' <&3 >/dev/null &"
    command = f"{listener} until [ -e seen ]; do sleep 0.01; done; cat moves"
    programs.run("orbyard-bot", server.address, "--exec", command)
    wait_until((tmp_path / "heard").exists, "the listener to finish")
    seen = lines_of(tmp_path / "seen")
    assert seen[0]["lockstep"]
    assert [line.get("tick", line["type"]) for line in seen[1:]] == [
        2,
        4,
        "path",
        6,
        "error",
        "error",
        8,
        10,
        12,
    ]
    assert [(event["type"], event["tick"]) for event in seen[-2]["events"]] == [("dash", 9)]
    assert server.stop() == 0
    assert (server.stats()["ticks"], server.stats()["late_ticks"]) == (11, 0)


def aimer(before="", after="", on_other_lines=""):
    """Aims by each view's tick, and fails unless the next view shows that aim, from tick 40 on."""
    script = f"""
import functools, json, math, sys, time
print = functools.partial(print, flush=True)
for line in sys.stdin:
    view = json.loads(line)
    if view["type"] != "view":
        {on_other_lines}
        continue
    tick, me = view["tick"], view["self"]
    assert tick < 40 or math.cos(me["heading"] - (tick - 2) / 2) > 0.99, f"stale at {{tick}}"
    if tick == 100:
        break
    {before}
    print(json.dumps({{"aim": [me["x"] + math.cos(tick / 2), me["y"] + math.sin(tick / 2)]}}))
    {after}
"""
    return shlex.join(["python3", "-c", script])


STRAY, SURPLUS = "is no command", "more than one command"


@pytest.mark.parametrize(
    ("habits", "warning"),
    [
        ({}, None),
        ({"before": "tick == 10 and print('debug', tick)"}, STRAY),
        ({"before": "print(tick)", "after": "print(me)"}, STRAY),
        ({"before": "print(json.dumps({'loss': 1}))"}, STRAY),
        ({"before": "print(line * 9, end='')", "on_other_lines": "print(line, end='')"}, STRAY),
        ({"after": "tick == 10 and print('{}')"}, SURPLUS),
        ({"before": "tick == 10 and print('{}'); time.sleep(0.005)"}, SURPLUS),
        ({"after": "print('{}\\n{}\\n{}')"}, SURPLUS),
        ({"after": "time.sleep(0.005); print('{\"path\":[1,1]}')"}, SURPLUS),
        ({"on_other_lines": "print('{}')"}, SURPLUS),
    ],
)
def test_a_bot_acts_on_the_newest_view_whatever_else_it_prints(programs, host, habits, warning):
    server = host(1, "--mode", "sandbox", "--npcs", 0)
    bot = programs.run("orbyard-bot", server.address, "--exec", aimer(**habits))
    for each in (STRAY, SURPLUS):
        assert bot.stderr.count(each) == (each == warning), bot.stderr
    assert server.stop() == 0
    assert server.stats()["ticks"] == 99


def test_a_bot_may_plan_several_turns_at_once(programs, host):
    script = """
import sys
for number, _ in enumerate(line for line in sys.stdin if '"type":"view"' in line):
    if number == 20:
        break
    if number % 5 == 0:
        print("{}\\n" * 5, flush=True)
"""
    server = host(1)
    bot = programs.run(
        "orbyard-bot", server.address, "--exec", shlex.join(["python3", "-c", script])
    )
    assert "--exec" not in bot.stderr
    assert server.stop() == 0
    assert server.stats()["ticks"] == 1 + 2 * 20


def test_an_author_is_told_when_the_match_waits_for_a_mistyped_answer(programs, host):
    command = """echo '{"mvoe":[1,0]}'; cat >/dev/null"""
    bot = programs.start("orbyard-bot", host(1).address, "--exec", command)
    bot.wait_for("mvoe.*is no command.*answers no view")
    bot.wait_for("tick 2 still has no answer.*mvoe")


def test_fast_answers_are_not_held_to_the_clock_or_taken_for_a_flood(programs, host):
    server = host(1, "--mode", "sandbox", "--npcs", 0)
    programs.run("orbyard-bot", server.address, "--exec", "yes {} | head -n 1500")
    assert server.stop() == 0
    assert server.stats()["ticks"] == 1 + 2 * 1500


def test_a_bot_leaves_after_its_rounds_and_sees_the_results(programs, host, tmp_path):
    server = host(1, "--set", "time_limit=1", "--set", "results_time=1")
    command = recorder(tmp_path / "seen", 1000)
    programs.run("orbyard-bot", server.address, "--exec", command, "--rounds", 2)
    seen = lines_of(tmp_path / "seen")
    assert sum(line["type"] == "welcome" for line in seen) == 2
    assert [view["match"]["phase"] for view in seen[-2:]] == ["playing", "results"]


def test_a_bot_that_hangs_is_timed_out(programs, host, tmp_path):
    server = host(2, "--lockstep-timeout", 0.3)
    programs.start("orbyard-bot", server.address, "--name", "sloth", "--exec", "cat >/dev/null")
    programs.run("orbyard-bot", server.address, "--exec", recorder(tmp_path / "seen", 100))
    assert server.stderr.count("'sloth' has not answered in 0.3 s") == 1
    assert lines_of(tmp_path / "seen")[-1]["tick"] > 200


def shape(value, place=""):
    """The names and types of all that is in a JSON value."""
    if isinstance(value, dict):
        place += value.get("type", "")
        return {part for key in value for part in shape(value[key], f"{place}.{key}")}
    if isinstance(value, list):
        return {part for item in value for part in shape(item, f"{place}[]")}
    return {(place, float if type(value) is int else type(value))}


def test_the_lines_still_have_all_that_the_sample_has(programs, host, tmp_path):
    server = host(1, "--seed", 1, "--bots", 2, "--set", "health=20")
    programs.run("orbyard-bot", server.address, "--exec", recorder(tmp_path / "seen", 200))
    sample = shape(lines_of(SAMPLES / "bot" / "told.jsonl"))
    assert sample - shape(lines_of(tmp_path / "seen")) == set()

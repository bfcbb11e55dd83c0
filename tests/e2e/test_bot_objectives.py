"""What a JSON bot and orbyard-replay are told of the modes' pieces."""

import json
import shlex

from harness import ROOT

# It keeps all that it reads, and answers each view with the expression in its first argument.
PLAYER = """
import json, sys
with open("seen", "w") as seen:
    for line in sys.stdin:
        print(line, end="", file=seen, flush=True)
        view = json.loads(line)
        if view["type"] == "view":
            me = view["self"]
            print(json.dumps(eval(sys.argv[1])), flush=True)
"""


def serve(programs, mode, *options, places=1, **rules):
    changes = [f"--set={name}={value}" for name, value in {"warmup_time": 0, **rules}.items()]
    match = ["--mode", mode, "--lockstep", "--max-players", places, "--seed", 1]
    return programs.server(*match, "--record", "a.replay", *changes, *options)


def play_a_round(programs, server, expression):
    command = shlex.join(["python3", "-c", PLAYER, expression])
    programs.run("orbyard-bot", server.address, "--name", "Ada", "--exec", command, "--rounds", 1)
    lines = [json.loads(line) for line in (programs.folder / "seen").read_text().splitlines()]
    assert not [line for line in lines if line["type"] == "error"]
    return [line for line in lines if line["type"] == "view"]


def events_of(views, type):
    return [event for view in views for event in view["events"] if event["type"] == type]


def replay(programs, *arguments):
    return programs.run("orbyard-replay", arguments[0], "a.replay", *arguments[1:]).stdout


def test_the_example_captures_and_the_replay_says_so(programs):
    server = serve(programs, "capture", places=2, score_limit=1, time_limit=90)
    programs.start("orbyard-bot", server.address, "--brain", "idle", "--name", "Prey")
    command = shlex.join(["python3", str(ROOT / "examples" / "capturer.py")])
    programs.run("orbyard-bot", server.address, "--name", "Ada", "--exec", command, "--rounds", 1)
    assert server.stop() == 0

    about = json.loads(replay(programs, "info", "--json"))
    (capture,) = about["captures"]
    chapter = about["chapters"][capture["chapter"] - 1]
    assert capture["name"] == "Ada" and capture["label"].endswith(" core")
    assert chapter["winner"] == capture["team"] and chapter["pieces"]["item"] == 2
    assert f"won by {capture['team']}\n" in replay(programs, "info")

    lines = [json.loads(line) for line in replay(programs, "export").splitlines()]
    views = [line for line in lines if line["type"] == "view"]
    taken, scored = events_of(views, "objective")
    assert (taken["change"], scored["change"]) == ("taken", "scored")
    during = next(view for view in views if view["tick"] > taken["tick"])
    core = next(each for each in during["objectives"] if each["id"] == taken["subject"])
    ada = next(each for each in during["characters"] if each["name"] == "Ada")
    assert (core["carrier"], core["away"], core["label"]) == (ada["id"], True, capture["label"])
    assert ada["carrying"] and during["notices"][0]["label"] == f"Ada has the {core['label']}"
    assert [each["look"] for each in during["hazards"]] == ["base", "base"]


def test_a_zone_shows_who_is_taking_it_and_then_scores(programs):
    server = serve(programs, "control", zone_time=1, score_limit=2, time_limit=60)
    views = play_a_round(
        programs, server, "{'goto': [o[key] for o in view['objectives'][:1] for key in 'xy']}"
    )
    team, zones = views[0]["self"]["team"], [view["objectives"][0] for view in views]
    assert (zones[0]["kind"], zones[0]["team"], zones[0]["progress"]) == ("zone", "none", 0)
    assert any(zone["taker"] == team and 0.5 < zone["progress"] < 1 for zone in zones)
    assert (zones[-1]["team"], zones[-1]["hostile"]) == (team, False) and zones[-1]["label"]
    assert {each["hostile"] for each in views[0]["hazards"]} == {True, False}
    match = views[-1]["match"]
    assert (match["winner"], match["score_limit"], match["overtime"]) == (team, 2, False)


def test_a_tie_shows_its_overtime(programs):
    views = play_a_round(programs, serve(programs, "capture", "--bots", 1, time_limit=1), "{}")
    assert not views[0]["match"]["overtime"] and views[-2]["match"]["overtime"]
    assert [notice["look"] for notice in views[-2]["notices"]] == ["overtime"]


def test_a_royale_warns_of_the_vacuum_and_the_fallen_watch_their_squad(programs):
    rules = {"vent_time": 20, "vent_damage": 400, "spawn_shield": 0, "squad_size": 4}
    server = serve(programs, "royale", "--bots", 15, "--map", "drydock", **rules)
    views = play_a_round(programs, server, "{}")
    squad = views[0]["self"]["team"]
    assert squad.startswith("squad")
    assert all(sum(c["team"] == squad for c in view["characters"]) == 3 for view in views[5:])
    assert {each["label"]: each["value"] for each in views[5]["counters"]}["Squads"] == 4
    sections = [each for view in views for each in view["hazards"]]
    assert any(each["seconds"] and not each["active"] for each in sections)
    assert any(each["active"] and each["hostile"] for each in sections)
    fallen = next(view for view in views if view["self"]["watched"])
    watched = next(c for c in fallen["characters"] if c["id"] == fallen["self"]["watched"])
    assert watched["team"] == squad and (fallen["self"]["downed"] or fallen["self"]["out"])

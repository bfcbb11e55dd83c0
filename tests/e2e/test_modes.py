"""Capture, control and royale, played to their ends by real programs over real sockets."""

import json

import pytest
from harness import wait_until

QUICK = {
    "capture": ["score_limit=1", "walk_speed=20"],
    "control": ["score_limit=3", "walk_speed=20", "zone_time=0.5"],
    "royale": ["vent_time=4", "vent_warning=1", "vent_damage=60", "spawn_shield=0"],
}


@pytest.mark.parametrize("mode", QUICK)
def test_connected_bots_win_a_round_that_its_replay_tells_of(programs, mode):
    rules = [*QUICK[mode], "warmup_time=0.5", "results_time=1"]
    settings = [word for rule in rules for word in ("--set", rule)]
    outputs = ["--results", "out.jsonl", "--record", "out.replay"]
    server = programs.server("--mode", mode, *settings, *outputs)
    count = 6 if mode == "royale" else 1
    bots = programs.start("orbyard-bot", server.address, "--count", count, stats=True)
    results = programs.folder / "out.jsonl"
    wait_until(lambda: results.read_text().endswith("\n"), "the round to be decided")
    assert bots.stop() == 0 and server.stop() == 0
    assert bots.stats()["snapshot_errors"] == 0
    result = json.loads(results.read_text().splitlines()[0])
    assert result["winner"] == result["standings"][0]["team"] != "none"
    lines = map(
        json.loads, programs.run("orbyard-replay", "export", "out.replay").stdout.splitlines()
    )
    assert result["winner"] in {line["match"].get("winner") for line in lines if "match" in line}


def test_a_crowd_gets_the_same_station_from_the_same_seed(programs):
    arguments = ["--bind", "127.0.0.1", "--port", 0, "--unpaced", "--results", "out.jsonl"]
    crowd = ["--rotation", ":control", "--bots", 100, "--set", "time_limit=5", "--rounds", 1]
    for _ in range(2):
        programs.run("orbyard-server", *arguments, *crowd, "--seed", 3)
    first, second = (programs.folder / "out.jsonl").read_text().splitlines()
    assert first == second
    assert json.loads(first)["map"].startswith("Station")
    assert list(json.loads(first)["scores"]) == ["a", "b", "c", "d"]


@pytest.mark.parametrize("ticks", [60, 61])
def test_an_export_has_the_results_on_whichever_tick_the_recording_ends(programs, ticks):
    arguments = ["--bind", "127.0.0.1", "--port", 0, "--unpaced", "--rounds", 1, "--bots", 2]
    rules = ["--set", f"time_limit={ticks / 60:.3f}", "--set", "overtime=0", "--seed", 1]
    programs.run("orbyard-server", *arguments, *rules, "--record", "out.replay")
    last = programs.run("orbyard-replay", "export", "out.replay").stdout.splitlines()[-1]
    assert json.loads(last)["match"]["phase"] == "results"


def test_generated_stations_share_one_high_score(programs):
    arguments = ["--bind", "127.0.0.1", "--port", 0, "--unpaced", "--rounds", 2]
    programs.run(
        "orbyard-server", *arguments, "--mode", "waves", "--bots", 25, "--set", "time_limit=15"
    )
    scores = json.loads((programs.folder / "data/orbyard/high_scores.json").read_text())
    assert list(scores["waves"]) == ["Generated stations"]

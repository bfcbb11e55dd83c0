"""Matches of bots that are run for their results: --rounds, --unpaced and --results."""

import json
from itertools import groupby

from harness import SAMPLES, wait_until

LOOPBACK = ["--bind", "127.0.0.1", "--port", "0"]


def play(programs, *arguments):
    programs.run("orbyard-server", *LOOPBACK, "--unpaced", "--results", "out.jsonl", *arguments)
    return [json.loads(line) for line in (programs.folder / "out.jsonl").read_text().splitlines()]


def test_each_round_adds_a_line_that_agrees_with_itself(programs):
    rotation = ["--rotation", "drydock,crucible:teams,reactor:waves,commons:sandbox"]
    rules = ["--set", "waves.reserves=0", "--set", "sandbox.time_limit=2", "--skill", "easy"]
    rounds = play(programs, *rotation, *rules, "--bots", 6, "--rounds", 4, "--seed", 1)
    duel, teams, waves, sandbox = rounds
    assert [each["map"] for each in rounds] == ["Drydock", "Crucible", "Reactor", "Commons"]
    assert all(len(each["standings"]) == 6 for each in rounds)
    best = duel["standings"][0]
    assert (duel["winner"], best["rank"], best["score"], best["kills"]) == (best["name"], 1, 20, 20)
    assert sum(row["kills"] - row["deaths"] for row in duel["standings"]) == 0
    assert sum(row["score"] for row in teams["standings"] if row["team"] == teams["winner"]) >= 20
    assert (waves["mode"], waves["winner"]) == ("waves", None)
    assert (sandbox["seconds"], sandbox["winner"]) == (2, None)


def test_the_same_seed_gives_the_same_results_which_are_appended(programs):
    arguments = ["--mode", "waves", "--set", "score_limit=200", "--bots", 3, "--rounds", 1]
    play(programs, *arguments, "--seed", 7)
    first, second = play(programs, *arguments, "--seed", 7)
    assert first == second
    assert first["winner"] == "players"


def test_an_unpaced_recording_is_whole(programs):
    arguments = ["--bots", 8, "--rounds", 2, "--record", "all.replay", "--record-folder", "each"]
    play(programs, *arguments)
    about = json.loads(programs.run("orbyard-replay", "info", "--json", "all.replay").stdout)
    assert (about["complete"], len(about["chapters"])) == (True, 2)
    assert len(list((programs.folder / "each").iterdir())) == 2


def test_it_keeps_to_the_clock_while_someone_is_connected(programs):
    endless = ["--set", "score_limit=0", "--set", "time_limit=0"]
    server = programs.server("--unpaced", *endless)
    puppet = programs.puppet(server)
    first = puppet.view()["tick"]
    wait_until(lambda: puppet.view()["tick"] > first + 30, "half a second of play")
    puppet.process.stop()
    assert puppet.process.stats()["snapshots"] > (puppet.view()["tick"] - first) / 4


def test_results_are_added_to_no_other_kind_of_file(programs):
    file = programs.folder / "mine.csv"
    file.write_text("_,_\n")
    ended = programs.run("orbyard-server", *LOOPBACK, "--results", file, status=1)
    assert "something other than results" in ended.stderr
    assert file.read_text() == "_,_\n"


def test_a_replay_of_the_first_release_is_given_its_winners(programs):
    sample = SAMPLES / "replay" / "format1_results.replay"
    lines = map(json.loads, programs.run("orbyard-replay", "export", sample).stdout.splitlines())
    winners = [line["match"].get("winner") for line in lines if "match" in line]
    assert [name for name, _ in groupby(winners) if name] == ["Sprocket", "a", "Sprocket"]


def test_a_line_that_was_cut_off_does_not_spoil_the_next(programs):
    file = programs.folder / "out.jsonl"
    file.write_text('{"mode":"teams","ma')
    programs.run("orbyard-server", *LOOPBACK, "--unpaced", "--results", file, "--rounds", 1)
    cut, whole = file.read_text().splitlines()
    assert (cut, json.loads(whole)["outcome"]) == ('{"mode":"teams","ma', "draw")


def test_rounds_that_nobody_plays_or_that_cannot_end_are_pointed_out(programs):
    endless = ["--set", "score_limit=0", "--set", "time_limit=0"]
    server = programs.server("--unpaced", "--rounds", 1, *endless)
    server.wait_for(r"(?s)add --bots.*no round will be decided")


def test_a_dash_is_standard_output_for_results_and_no_file_for_anything(programs):
    ended = programs.run("orbyard-server", *LOOPBACK, "--unpaced", "--results", "-", "--rounds", 1)
    listening, line = ended.stdout.splitlines()
    assert listening.startswith("listening on")
    assert json.loads(line)["outcome"] == "draw"
    programs.run("orbyard-server", *LOOPBACK, "--record", "-", status=2)
    assert not (programs.folder / "-").exists()


def test_a_bot_leaves_without_an_error_when_the_server_has_played_its_rounds(programs):
    rules = ["warmup_time=0", "time_limit=1", "overtime=0", "results_time=1"]
    options = ["--lockstep", "--max-players", 1, "--rounds", 2, *(f"--set={r}" for r in rules)]
    server = programs.server(*options, "--results", "rounds.jsonl")
    bot = programs.run("orbyard-bot", server.address, stats=True)
    assert server.wait() == 0 and bot.stats()["dropped"] == 0
    assert (programs.folder / "rounds.jsonl").read_text().count("\n") == 2

"""Recording with the real server, and reading the result with orbyard-replay."""

import json
import resource
import signal

from harness import SAMPLES, wait_until
from PIL import Image

SAMPLE = SAMPLES / "replay" / "format1.replay"
BRAWL = ["--map", SAMPLES / "map" / "dock.csv", "--bots", "4", "--set", "warmup_time=0"]


def info(programs, file, status=0):
    return json.loads(programs.run("orbyard-replay", "info", file, "--json", status=status).stdout)


def export(programs, file):
    lines = programs.run("orbyard-replay", "export", file).stdout.splitlines()
    return [json.loads(line) for line in lines]


def test_the_first_format_still_opens(programs):
    about = info(programs, SAMPLE)
    assert [about[key] for key in ("format", "ticks", "complete", "kills")] == [1, 181, True, 3]
    welcome, *views = export(programs, SAMPLE)
    assert (welcome["type"], welcome["mode"], welcome["rules"]["health"]) == (
        "welcome",
        "teams",
        40,
    )
    assert welcome["map"]["title"] == "Dock Café"
    assert [view["tick"] for view in views] == list(range(2, 183, 2))
    assert not any("self" in view for view in views)
    assert sum(event["type"] == "kill" for view in views for event in view["events"]) == 3
    assert [(c["name"], c["x"], c["y"], c["team"], c["dead"]) for c in views[58]["characters"]] == [
        ("Rivet", 2.5, 2.799, "a", False),
        ("Sprocket", 4.528, 2.584, "b", True),
        ("Gasket", 4.5, 2.902, "a", False),
        ("Dynamo", 4.776, 2.795, "b", True),
    ]


def test_a_server_records_all_that_it_counted_and_each_round(programs):
    rounds = ["--record-folder", "rounds", "--set", "time_limit=0.1", "--set", "results_time=1"]
    server = programs.server(*BRAWL, *rounds, "--record", "all.replay")
    wait_until(lambda: len(list(programs.folder.glob("rounds/*"))) >= 2, "a second round")
    assert server.stop() == 0
    whole = info(programs, "all.replay")
    parts = [info(programs, file) for file in programs.folder.glob("rounds/*.replay")]
    assert all(about["complete"] for about in [whole, *parts])
    assert (whole["ticks"], whole["kills"]) == (server.stats()["ticks"], server.stats()["kills"])
    assert sum(part["ticks"] for part in parts) == whole["ticks"]
    assert len(whole["chapters"]) == len(parts)


def test_emotes_chat_and_the_name_of_one_who_leaves_are_kept(programs):
    server = programs.server(*BRAWL, "--record", "a.replay")
    ada = programs.puppet(server, "ada")
    ada.send(emote="gg")
    ada.until(lambda _: any(e["type"] == "emote" for e in ada.events), "its emote")
    ada.send(say="hello")
    server.wait_for("says: hello")
    ada.process.stop()

    def heard():
        events = [e for line in export(programs, "a.replay") for e in line.get("events", [])]
        keys = {"emote": "kind", "chat": "text", "leave": "subject_name"}
        return [e[keys[e["type"]]] for e in events if e["type"] in keys]

    wait_until(lambda: heard() == ["gg", "hello", "ada"], "all to reach the disk")


def test_a_killed_server_leaves_an_incomplete_replay(programs):
    server = programs.server(*BRAWL, "--record", "a.replay")
    file, preamble = programs.folder / "a.replay", 12  # A thread of the server makes the file.
    wait_until(lambda: file.exists() and file.stat().st_size > preamble, "the recording to begin")
    wait_until(lambda: info(programs, "a.replay")["ticks"], "some play on the disk")
    server.stop(signal.SIGKILL)
    assert not info(programs, "a.replay")["complete"]
    assert len(export(programs, "a.replay")) > 20


def test_a_full_disk_stops_the_recording_and_not_the_match(programs):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2500, 2500))

    server = programs.server(*BRAWL, "--record", "a.replay", preexec_fn=limit)
    server.wait_for("the recording has stopped: cannot write a.replay: File too large")
    programs.puppet(server).until(lambda view: view["tick"], "the match to go on")
    assert server.stop() == 0
    assert server.stderr.count("recording has stopped") == 1
    assert not info(programs, "a.replay")["complete"]


def test_a_file_that_cannot_be_recorded_in_is_named_at_the_start(programs):
    options = ["--bind", "127.0.0.1", "--port", "0", "--record", "no/a.replay"]
    assert "cannot write no/a.replay" in programs.run("orbyard-server", *options, status=1).stderr


def test_damage_is_named_and_what_comes_before_it_is_exported(programs):
    data = bytearray(SAMPLE.read_bytes())
    data[-100] ^= 1
    (programs.folder / "a.replay").write_bytes(data)
    about = info(programs, "a.replay", status=1)
    assert not about["complete"]
    assert "in the play at 0:02: it fails its checksum" in about["damage"]
    exported = programs.run("orbyard-replay", "export", "a.replay", status=1)
    assert len(exported.stdout.splitlines()) == 1 + 72


def test_the_heat_map_marks_deaths_and_paths(programs):
    programs.run("orbyard-replay", "heatmap", SAMPLE, "heat.png", "--scale", "40")
    picture = Image.open(programs.folder / "heat.png").convert("RGB")
    x, y = round(4.528 * 40), round(2.584 * 40)
    assert (0x9F, 0xF4, 0xFF) in picture.crop((x - 4, y - 4, x + 4, y + 4)).getdata()
    assert any(red > 200 and blue < 100 for red, _, blue in picture.getdata())
    absent = programs.run("orbyard-replay", "heatmap", SAMPLE, "b.png", "--chapter", "2", status=1)
    assert "no play in chapter 2" in absent.stderr
    picture.save(programs.folder / "edited.png")
    assert (
        "--force"
        in programs.run("orbyard-replay", "heatmap", SAMPLE, "edited.png", status=1).stderr
    )


def test_info_and_the_heat_map_tell_the_chassis_and_the_causes_apart(programs):
    match = ["--bots", 8, "--seed", 1, "--unpaced", "--rounds", 1, "--set", "score_limit=5"]
    assert programs.server(*match, "--record", "a.replay", "--results", "results").wait() == 0
    standings = json.loads((programs.folder / "results").read_text())["standings"]
    about = info(programs, "a.replay")
    assert about["assists"] == sum(row["assists"] for row in standings) > 0
    for chassis, kills in about["kills_by_chassis"].items():
        assert kills == sum(row["kills"] for row in standings if row["chassis"] == chassis)
    causes = about["deaths_by_cause"]
    assert sum(causes.values()) == sum(row["deaths"] for row in standings)
    usual = max(causes, key=causes.get)
    assert f"{causes[usual]} {usual}" in programs.run("orbyard-replay", "info", "a.replay").stdout

    def crossed_pixels(*options):
        programs.run("orbyard-replay", "heatmap", "a.replay", "a.png", "--scale", 12, *options)
        pixels = Image.open(programs.folder / "a.png").convert("RGB").getdata()
        return sum(red < 170 and green > 200 and blue > 220 for red, green, blue in pixels)

    every, none = crossed_pixels(), crossed_pixels("--cause", "enemy")
    victim = max(standings, key=lambda row: row["deaths"])
    assert every > crossed_pixels("--cause", usual) > none
    assert every > crossed_pixels("--chassis", victim["chassis"]) > none
    assert (
        "pit"
        in programs.run("orbyard-replay", "heatmap", "a", "a.png", "--cause=x", status=2).stderr
    )

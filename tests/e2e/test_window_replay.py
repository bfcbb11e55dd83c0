"""Recording from the window, and its frames for ffmpeg."""

import json
import subprocess

from harness import BIN, SAMPLES, wait_until

SAMPLE = SAMPLES / "replay" / "format1.replay"


def test_frames_run_to_the_end_at_the_speed_asked_with_no_display(programs):
    options = ["--size", "160x90", "--frames", "10", "--start", "2", "--speed", "2"]
    run = subprocess.run([BIN / "orbyard", "--replay", SAMPLE, *options], capture_output=True)
    assert run.returncode == 0, run.stderr
    first, *frames = run.stdout.split(b"P6\n160 90\n255\n")
    assert not first
    assert {len(frame) for frame in frames} == {160 * 90 * 3}
    assert len(set(frames)) == len(frames) in (6, 7)


def test_the_client_records_what_it_is_sent(programs):
    def info():
        return json.loads(programs.run("orbyard-replay", "info", "a.replay", "--json").stdout)

    server = programs.server("--map", SAMPLES / "map" / "dock.csv")
    options = ["--size", "160x90", "--name", "ada", "--record", "a.replay"]
    window = programs.start(
        "orbyard", server.address, *options, env={"SDL_VIDEODRIVER": "offscreen"}
    )
    wait_until(lambda: (programs.folder / "a.replay").exists() and info()["ticks"], "some play")
    assert window.stop() == 0
    assert info()["complete"]
    last = programs.run("orbyard-replay", "export", "a.replay").stdout.splitlines()[-1]
    assert [each["name"] for each in json.loads(last)["characters"]] == ["ada"]


def test_a_file_that_is_no_replay_is_named(programs):
    options = ["--replay", SAMPLES / "settings.ini", "--frames", "10"]
    assert "is not an Orbyard replay" in programs.run("orbyard", *options, status=1).stderr

"""orbyard as a process: its options, its failures, and the server that it starts."""

import contextlib
import shutil
import signal
import socket
from pathlib import Path

import pytest
from harness import SAMPLES, wait_until
from PIL import Image

OFFSCREEN = {"SDL_VIDEODRIVER": "offscreen"}
TINY = ["--size", "160x90"]
PROGRAM = """
import json, subprocess, sys
print("helper", subprocess.Popen(["sleep", "600"]).pid, file=sys.stderr)
views = (line for line in map(json.loads, sys.stdin) if line["type"] == "view")
for x in (5.5, 0.5):
    print(json.dumps({"goto": [x, 0.5]}), flush=True)
    next(view for view in views if abs(view["self"]["x"] - x) < 0.3)
print(json.dumps({"say": "there and back"}))
sys.exit(3)
"""


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--size", "big"], "--size: 'big'"),
        (["--controls", "odd"], "modern, classic"),
        (["--name", " "], "--name: a name needs"),
        (["--map", "drydock"], "add --host"),
        (["--spectate"], "needs a server's address"),
        (["--exec", "cat"], "--exec steers a player"),
        (["--host", "localhost"], "takes no address"),
        (["localhost:port"], "is not HOST or HOST:PORT"),
        (["localhost#0123"], "64 hexadecimal digits"),
        (["--host", "--mode", "chess"], "'chess' is not one of"),
    ],
)
def test_wrong_usage_is_explained(programs, arguments, message):
    assert message in programs.run("orbyard", *TINY, *arguments, status=2, env=OFFSCREEN).stderr


def test_with_no_display_it_says_so(programs):
    assert "display" in programs.run("orbyard", status=1).stderr


def test_a_server_that_cannot_start_is_quoted_once(programs):
    with socket.socket(type=socket.SOCK_DGRAM) as taken:
        taken.bind(("127.0.0.1", 0))
        port = taken.getsockname()[1]
        options = ["--host", "--bind", "127.0.0.1", "--port", port]
        window = programs.run("orbyard", *TINY, *options, status=1, env=OFFSCREEN)
    errors = [line for line in window.stderr.splitlines() if line.startswith("error: ")]
    assert len(errors) == 1 and str(port) in errors[0]


def test_a_full_server_is_reported(programs):
    server = programs.server("--max-players", 1)
    programs.puppet(server)
    assert "full" in programs.run("orbyard", *TINY, server.address, status=1, env=OFFSCREEN).stderr


def test_with_nobody_to_ask_a_missing_password_is_a_failure(programs):
    server = programs.server(env={"ORBYARD_PASSWORD": "sesame"})
    refused = programs.run("orbyard", *TINY, server.address, status=1, env=OFFSCREEN)
    assert "ORBYARD_PASSWORD" in refused.stderr


@pytest.mark.parametrize("program", ["orbyard", "orbyard-bot"])
def test_an_address_with_a_key_reaches_only_that_server(programs, program):
    server = programs.server(env={"ORBYARD_PASSWORD": "sesame"})
    options = TINY if program == "orbyard" else []
    asked = programs.run(program, *options, server.address, status=1, env=OFFSCREEN)
    key = asked.wait_for("Its key is ([0-9a-f]{64})")[1]

    env = {**OFFSCREEN, "ORBYARD_PASSWORD": "sesame"}
    posing = f"{server.address}#{key[::-1]}"
    refused = programs.run(program, *options, posing, "--accept-new-key", status=1, env=env)
    assert "not the one in the address" in refused.stderr
    programs.start(program, *options, f"{server.address}#{key}", "--name", "ada", env=env)
    server.wait_for("'ada'.* joined")


@pytest.mark.parametrize(
    "arguments",
    [
        ["--replay", "old.replay", "--stats", "./old.replay"],
        ["--host", "--map", "dock.csv", "--stats", "dock.csv"],
        ["--host", "--map", "dock.csv", "--stats", "dock.ini"],
        ["--screenshot", "dock.png"],
        ["--host", "--map", "dock.csv", "--record", "dock_marks.csv"],
        ["--host", "--record", "new", "--stats", "new"],
        ["--screenshot", "new", "--stats", "new"],
        ["--stats", "data/orbyard/settings.ini"],
        ["--screenshot", "missing/frame.png"],
        ["--stats", "data"],
    ],
)
def test_an_output_that_would_fail_or_destroy_something_is_refused_at_once(programs, arguments):
    folder = programs.folder
    shutil.copytree(SAMPLES / "map", folder, dirs_exist_ok=True)
    shutil.copy(SAMPLES / "replay" / "format1.replay", folder / "old.replay")
    (folder / "data" / "orbyard").mkdir(parents=True)
    shutil.copy(SAMPLES / "settings.ini", folder / "data" / "orbyard")
    before = {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}
    refused = programs.run("orbyard", *TINY, *arguments, status=1, env=OFFSCREEN)
    assert f"error: {arguments[-2]}: " in refused.stderr and arguments[-1] in refused.stderr
    assert {file: file.read_bytes() for file in before} == before
    assert not (folder / "new").exists()


def test_a_screenshot_replaces_an_earlier_one(programs):
    for width in (64, 80):
        options = ["--size", f"{width}x64", "--duration", 0.01, "--screenshot", "frame.png"]
        programs.run("orbyard", *options, env=OFFSCREEN)
        assert Image.open(programs.folder / "frame.png").width == width


def test_a_program_steers_the_player_and_leaves_nothing_behind(programs, monkeypatch):
    monkeypatch.setenv("ORBYARD_PASSWORD", "sesame")
    corridor = programs.folder / "corridor.csv"
    corridor.write_text("_,_,_,_,_,_\n")
    server = programs.server("--map", corridor, "--mode", "sandbox", "--npcs", 0)
    program = programs.folder / "program.py"
    program.write_text(PROGRAM)
    window = programs.start(
        "orbyard",
        *TINY,
        server.address,
        "--name=ada",
        "--exec",
        "python3 program.py",
        env=OFFSCREEN,
    )
    server.wait_for("'ada' says: there and back")
    window.wait_for("exit status 3: the controls are yours")
    helper = window.wait_for(r"helper (\d+)")[1]
    wait_until(lambda: not is_running(helper), "what the program started to end")
    assert window.stop() == 0


@pytest.mark.parametrize(
    ("ending", "status"), [(signal.SIGINT, 0), (signal.SIGKILL, -signal.SIGKILL)]
)
def test_a_solo_server_is_on_loopback_and_ends_with_the_window(programs, ending, status):
    window = programs.start("orbyard", *TINY, "--host", env=OFFSCREEN)
    window.wait_for(r"listening on 127\.0\.0\.1:")
    window.wait_for("joined")
    (server,) = Path(f"/proc/{window.pid}/task/{window.pid}/children").read_text().split()
    assert is_running(server)
    assert window.stop(ending) == status
    wait_until(lambda: not is_running(server), "the server to end")


def children_and_sockets(pid):
    """Its children and its network sockets. SDL's own, to udev or D-Bus, are of other kinds."""
    process = Path(f"/proc/{pid}")
    tasks = (process / "task").iterdir()
    children = {child for task in tasks for child in (task / "children").read_text().split()}
    # LeakSanitizer ends a program with a child that runs no other.
    children = {pid for pid in children if Path(f"/proc/{pid}/exe").resolve().name != "orbyard"}
    opened = {str(descriptor.readlink()) for descriptor in (process / "fd").iterdir()}
    tables = [*process.glob("net/udp*"), *process.glob("net/tcp*")]
    rows = [row.split() for table in tables for row in table.read_text().splitlines()[1:]]
    return children, opened & {f"socket:[{row[9]}]" for row in rows}


@pytest.mark.parametrize(("options", "expected"), [([], 0), (["--host"], 1)])
def test_the_title_needs_no_process_or_socket_and_hosting_one_of_each(programs, options, expected):
    window = programs.start("orbyard", *TINY, "--duration", 3, *options, env=OFFSCREEN, stats=True)
    children, sockets = set(), set()

    def ended():
        with contextlib.suppress(OSError):  # A thread or a file may go while it is being read.
            its_children, its_sockets = children_and_sockets(window.pid)
            children.update(its_children)
            sockets.update(its_sockets)
        return not window.running

    wait_until(ended, "the window to close")
    assert window.wait() == 0
    assert window.stats()["snapshots"] > 0
    assert (len(children), len(sockets)) == (expected, expected)

"""The example bots, and the installed library that the one in C is built against."""

import json
import re
import shlex
import shutil
import subprocess

import pytest
from harness import BIN, ROOT, SAMPLES

EXAMPLES = ROOT / "examples"
BUILD = dict(re.findall(r"(?m)^(\w+):\w+=(.*)$", (BIN.parent / "CMakeCache.txt").read_text()))
COMPILER = BUILD["CMAKE_C_COMPILER"]
FLAGS = ["-fsanitize=address,undefined"] if BUILD["ORBYARD_SANITIZE"] == "ON" else []


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """The library, installed and then moved."""
    folder = tmp_path_factory.mktemp("library")
    run("cmake", "--install", BIN.parent, "--component", "bot", "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture
def library(prefix):
    return prefix / BUILD["CMAKE_INSTALL_LIBDIR"] / "liborbyard-bot.so"


@pytest.fixture
def arena(programs, tmp_path):
    """A lockstep match against an idle bot, with one place left."""
    room = tmp_path / "room.csv"
    room.write_text(("0_0," * 11 + "0_0\n") * 8)
    rules = ["--set", "warmup_time=0", "--set", "score_limit=2"]
    server = programs.server("--map", room, "--lockstep", "--max-players", 2, "--seed", 1, *rules)
    programs.start("orbyard-bot", server.address, "--brain", "idle", "--name", "Prey")
    return server


def pkg_config(library):
    folder = f"PKG_CONFIG_PATH={library.parent / 'pkgconfig'}"
    return shlex.split(run("env", folder, "pkg-config", "--cflags", "--libs", "orbyard-bot"))


def check_it_wins(programs, server, program, **options):
    chaser = programs.launch([program, server.address], **options)
    server.wait_for(r"1 +2 +0 +Chaser")
    server.stop()
    assert chaser.wait() == 1
    assert "got Prey" in chaser.stderr
    assert "has shut down" in chaser.stderr


def test_the_python_example_wins(programs, arena):
    command = shlex.join(["python3", str(EXAMPLES / "chaser.py")])
    programs.run("orbyard-bot", arena.address, "--name", "Chaser", "--exec", command, "--rounds", 1)
    arena.wait_for(r"1 +2 +0 +Chaser")


def test_the_manual_shows_the_python_example_as_it_is():
    manual = (ROOT / "docs" / "bots.md").read_text()
    assert re.search(r"(?s)```python\n(.*?)```", manual)[1] in (EXAMPLES / "chaser.py").read_text()


def test_the_c_example_builds_with_pkg_config_and_wins(programs, arena, library, tmp_path):
    source = shutil.copy(EXAMPLES / "c" / "chaser.c", tmp_path)
    strict = ["-std=c99", "-pedantic", "-Wall", "-Werror"]
    run(COMPILER, *FLAGS, *strict, source, *pkg_config(library), "-lm", "-o", tmp_path / "chaser")
    check_it_wins(
        programs, arena, tmp_path / "chaser", env={"LD_LIBRARY_PATH": str(library.parent)}
    )


def test_the_c_example_builds_with_cmake_and_wins(programs, arena, prefix, tmp_path):
    source, build = shutil.copytree(EXAMPLES / "c", tmp_path / "c"), tmp_path / "build"
    options = {"PREFIX_PATH": prefix, "C_COMPILER": COMPILER, "C_FLAGS": " ".join(FLAGS)}
    run(
        "cmake",
        "-S",
        source,
        "-B",
        build,
        "-GNinja",
        *(f"-DCMAKE_{k}={v}" for k, v in options.items()),
    )
    run("cmake", "--build", build)
    check_it_wins(programs, arena, build / "chaser")


def test_the_library_gives_the_winner_and_each_teams_score(programs, library, tmp_path):
    room = tmp_path / "room.csv"
    room.write_text(("0_0," * 11 + "0_0\n") * 8)
    rules = [f"--set={rule}" for rule in ("warmup_time=0", "team_count=4", "score_limit=3")]
    match = ["--map", room, "--mode", "teams", "--bots", 7, "--seed", 1, "--record", "a.replay"]
    server = programs.server(*match, "--lockstep", "--max-players", 1, *rules)
    program = tmp_path / "results"
    run(COMPILER, *FLAGS, SAMPLES / "bot" / "results.c", *pkg_config(library), "-o", program)
    bot = programs.launch([program, server.address], env={"LD_LIBRARY_PATH": str(library.parent)})
    assert bot.wait() == 0, bot.stderr
    assert server.stop() == 0
    last = programs.run("orbyard-replay", "export", "a.replay").stdout.splitlines()[-1]
    recorded = json.loads(last)["match"]
    scores = [str(recorded["scores"][team]) for team in "abcd"]
    assert bot.stdout.split() == [recorded["winner"], *scores, "-1", "-1", "-1"]


def test_the_c_in_the_manual_builds(library, tmp_path):
    manual = (ROOT / "docs" / "bot-library.md").read_text()
    source = re.search(r"(?s)```c\n(.*?)```", manual)[1]
    flags = [*FLAGS, "-Wall", "-Werror", *pkg_config(library)]
    run(COMPILER, "-xc", "-", *flags, "-o", tmp_path / "turret", input=source)


def test_the_library_exports_what_its_headers_declare_and_no_more(prefix, library):
    headers = "".join(header.read_text() for header in prefix.glob("include/orbyard/*.h"))
    exported = set(run("nm", "-D", "--defined-only", "--format=just-symbols", library).split())
    assert exported == set(re.findall(r"\b(orbyard_\w+)\(", headers))


def test_a_program_built_against_the_first_header_would_still_run(library):
    """Its functions are declared again as they were, and its members are where they were."""
    sample = SAMPLES / "bot" / "first_release.c"
    run(COMPILER, "-std=c11", "-fsyntax-only", sample, *pkg_config(library)[:1])
    exported = set(run("nm", "-D", "--defined-only", "--format=just-symbols", library).split())
    assert exported >= set(re.findall(r"\b(orbyard_\w+)\(", sample.read_text()))

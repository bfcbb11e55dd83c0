"""docs/training.md's programs run as they stand, and its C against the installed library."""

import re
import shlex
import subprocess
import sys

import pytest
from harness import BIN, ROOT

MANUAL = (ROOT / "docs" / "training.md").read_text()
BUILD = dict(re.findall(r"(?m)^(\w+):\w+=(.*)$", (BIN.parent / "CMakeCache.txt").read_text()))


def output_of(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **options).stdout


@pytest.fixture(scope="module")
def libraries(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("prefix")
    output_of("cmake", "--install", BIN.parent, "--component", "env", "--prefix", prefix)
    (prefix / "share").symlink_to(BIN.parent / "share")
    return prefix / BUILD["CMAKE_INSTALL_LIBDIR"]


def test_the_c_builds_with_pkg_config_and_runs(libraries, tmp_path):
    where = f"PKG_CONFIG_PATH={libraries / 'pkgconfig'}"
    flags = shlex.split(output_of("env", where, "pkg-config", "--cflags", "--libs", "orbyard-env"))
    flags += ["-fsanitize=address,undefined"] if BUILD["ORBYARD_SANITIZE"] == "ON" else []
    source, program = re.search(r"(?s)```c\n(.*?)```", MANUAL)[1], tmp_path / "spin"
    strict = ["-std=c99", "-pedantic", "-Wall", "-Werror"]
    output_of(BUILD["CMAKE_C_COMPILER"], *strict, "-xc", "-", *flags, "-o", program, input=source)
    printed = output_of("env", f"LD_LIBRARY_PATH={libraries}", program, cwd=tmp_path)
    assert re.fullmatch(r"return -?\d+\n", printed)


def test_the_library_exports_what_its_header_declares_and_no_more(libraries):
    library = libraries / "liborbyard-env.so"
    exported = output_of("nm", "-D", "--defined-only", "--format=just-symbols", library).split()
    folder = ROOT / "include" / "orbyard"
    header = (folder / "env.h").read_text() + (folder / "replay.h").read_text()
    assert set(exported) == set(re.findall(r"\b(orbyard_\w+)\(", header))


@pytest.mark.parametrize("page", ["training.md", "observations.md"])
def test_the_python_that_needs_only_numpy_runs(programs, python_environment, page):
    blocks = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs" / page).read_text())
    plain = [block for block in blocks if not re.search(r"gymnasium|parallel_env|sb3", block)]
    assert len(plain) >= 2
    script = "import os; os.environ.pop('LD_PRELOAD', 0)\n"  # It is for Python alone.
    script += "".join(plain).replace("duration=60", "duration=0.1")
    process = programs.launch([sys.executable, "-c", script], env=python_environment)
    assert process.wait() == 0, process.stderr

"""The source keeps to its layers, and docs/architecture.md keeps up with it."""

import graphlib
import re
import subprocess

from harness import ROOT

PAGE = (ROOT / "docs" / "architecture.md").read_text()

# The headers that each of the product's files includes, by the file's path.
INCLUDES = {
    path.relative_to(ROOT).as_posix(): re.findall(
        r'(?m)^\s*#\s*include\s*[<"]([^>"]+)', path.read_text()
    )
    for folder in ("common", "server", "client")
    for path in sorted((ROOT / folder).rglob("*.[ch]"))
}

# Headers that only compute, such as strings.h, endian.h and fnmatch.h, may be used anywhere.
SYSTEM_HEADER = re.compile(
    r"(sys|net|netinet|arpa|linux|asm)/.*|common/os/timespec\.h"
    r"|(unistd|fcntl|pthread|threads|semaphore|sched|signal|poll|dirent|glob|ftw|dlfcn|link|time"
    r"|utime|ifaddrs|netdb|spawn|termios|pwd|grp|syslog)\.h"
)


def test_only_common_os_includes_system_headers():
    users = {
        name: found
        for name, headers in INCLUDES.items()
        if (found := [header for header in headers if SYSTEM_HEADER.fullmatch(header)])
    }
    assert "common/os/thread.c" in users
    outside = [f"{name}: {users[name]}" for name in users if not name.startswith("common/os/")]
    assert not outside, "Call a wrapper in common/os instead:\n" + "\n".join(outside)


def test_modules_include_each_other_in_no_circle():
    """A module is NAME.c together with NAME.h."""
    uses = {}
    for name, headers in INCLUDES.items():
        module = name[:-2]
        others = {header[:-2] for header in headers if header in INCLUDES} - {module}
        uses.setdefault(module, set()).update(others)
    assert "common/base/problem" in uses["common/base/text"]
    circles = []
    while True:
        try:
            graphlib.TopologicalSorter(uses).prepare()
            break
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            circles.append(" -> ".join(circle))
            uses[circle[0]].remove(circle[1])  # Breaking this circle shows the next.
    assert not circles, "Each of these modules includes the next:\n" + "\n".join(circles)


def test_the_folders_of_the_client_include_each_other_in_no_circle():
    uses = {}
    for name, headers in INCLUDES.items():
        if name.startswith("client/"):
            folder = name.rpartition("/")[0]
            others = {header.rpartition("/")[0] for header in headers if header in INCLUDES}
            uses.setdefault(folder, set()).update(others - {folder})
    order = list(graphlib.TopologicalSorter(uses).static_order())
    assert order.index("client/ui/hud") < order.index("client/ui")


def test_every_file_and_folder_that_it_names_exists():
    named = re.findall(r"`((?:common|server|client)/[\w/.]+)`", PAGE)
    assert len(named) > 30
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_its_example_applies():
    example = re.search(r"(?s)```diff\n(.*?)```", PAGE)[1]
    command = ["patch", "-p1", "--dry-run", "--force", "--fuzz=0"]
    if (ROOT / "server/game/modes/bounty.c").exists():
        command.append("--reverse")  # The reader has tried it.
    done = subprocess.run(command, input=example, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr

"""Finds and starts the programs that come with the package."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

_PACKAGE = Path(__file__).parent.absolute()


def program_path(name: str) -> str:
    path = _PACKAGE / "_files" / "bin" / name
    if not path.is_file():
        raise FileNotFoundError(f"{path} is missing. Install with pip, or run `./run build`")
    return str(path)


def start_supervised(
    command: Sequence[str], *, grace: float = 0, scratch: Path | None = None, **options: Any
) -> "subprocess.Popen[bytes]":
    """Starts a command of which no process outlives this one, however this one ends.

    The result is its supervisor, which has its streams and its exit status. End that with
    `terminate` and never with `kill`: the command then has `grace` seconds to exit by itself.
    If this process dies first, the supervisor also deletes the folder `scratch`.
    """
    supervisor = [sys.executable, "-I", "-S", str(_PACKAGE / "_supervisor.py")]
    arguments = [str(os.getpid()), str(grace), str(scratch or ""), *command]
    # In a session of its own, it is spared what is sent to this process's whole group.
    return subprocess.Popen(supervisor + arguments, start_new_session=True, **options)


def _become(name: str) -> NoReturn:
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these, which is inherited.
        signal.signal(number, signal.SIG_DFL)
    os.execv(program_path(name), [name, *sys.argv[1:]])


# pip makes a command of each of these.
def bot() -> NoReturn:
    _become("orbyard-bot")


def map_tool() -> NoReturn:
    _become("orbyard-map")


def replay() -> NoReturn:
    _become("orbyard-replay")


def server() -> NoReturn:
    _become("orbyard-server")

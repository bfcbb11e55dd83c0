"""Starts a real server on this machine, and lists the rules that one can be given."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import tempfile
import threading
import weakref
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, Self

from orbyard._programs import program_path, start_supervised

FilePath = str | os.PathLike[str]

_GRACE_SECONDS = 10  # A server that is told to stop has this long to finish its recording.


class ServerError(RuntimeError):
    """The server refused to start, or has failed. The message gives its own reason."""


class Rule(NamedTuple):
    """A line of `orbyard-server --list-rules`. Only a script's own setting can be a word."""

    default: float | str
    meaning: str
    range: str


def _flags(settings: Mapping[str, object]) -> list[str]:
    def spelled(value: object) -> str:
        if isinstance(value, list | tuple):
            return ",".join(map(spelled, value))
        if isinstance(value, os.PathLike):
            return os.fsdecode(value)
        return str(int(value) if isinstance(value, bool) else value)

    return [
        f"--config={spelled(value)}" if key == "config" else f"--set={key}={spelled(value)}"
        for key, value in settings.items()
        if value is not None
    ]


def _reason(log: str, status: int) -> str:
    """A mistake in the flags has the program's name before it, and any other is in the log."""
    errors = re.findall(r"(?m)^(?:\S+ )?(?:error|orbyard-server): (.*)$", log)
    return "; ".join(errors) or f"it exited with status {status}. {log[-1000:]}".strip()


def _number_or_word(text: str) -> float | str:
    if re.fullmatch(r"-?\d+", text):
        return int(text)
    return float(text) if re.fullmatch(r"-?[\d.]+(e[-+]?\d+)?", text) else text


def rules(mode: FilePath | None = None, **settings: object) -> dict[str, Rule]:
    """Every rule of a mode by its name, as a server with these `settings` would start with it."""
    command = [program_path("orbyard-server"), "--list-rules", *_flags({"mode": mode} | settings)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode != 0:
        raise ValueError(_reason(done.stderr, done.returncode))
    rows = re.findall(r"(?m)^(\S+) +(.+?)  (?:(.*) )?\((.*)\)$", done.stdout)
    return {name: Rule(_number_or_word(value), *words) for name, value, *words in rows}


def _private_data_folder(scratch: Path) -> Path:
    """The server keeps its key, bans and scores here, but still finds the user's own modes."""
    usual = Path(os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share"))
    (scratch / "data" / "orbyard").mkdir(parents=True)
    (scratch / "data" / "orbyard" / "modes").symlink_to(usual.absolute() / "orbyard" / "modes")
    return scratch / "data"


def _clean_up(process: "subprocess.Popen[bytes]", scratch: Path, owner: int) -> None:
    if os.getpid() != owner:  # A forked copy of this process does not own the server.
        return
    process.terminate()
    process.wait()
    for stream in filter(None, (process.stdin, process.stdout)):
        with contextlib.suppress(BrokenPipeError):
            stream.close()
    shutil.rmtree(scratch, ignore_errors=True)


class Server:
    """An `orbyard-server` on a free port of this machine, which is listening once this returns.

    Any other keyword is one of its settings, such as `seed=1`, `rounds=3` or `config="a.ini"`. With
    `lockstep`, it starts when `max_players` have joined, which is then 1 unless you say otherwise.
    It stops when it is closed, or when this process ends in any way.
    """

    def __init__(
        self,
        mode: FilePath | None = None,
        map: FilePath | None = None,
        *,
        bots: int | None = None,
        rules: Mapping[str, object] | None = None,
        lockstep: bool | None = None,
        record: FilePath | None = None,
        results: FilePath | None = None,
        **settings: object,
    ) -> None:
        program = program_path("orbyard-server")
        chosen: dict[str, object] = {"bind": "127.0.0.1", "port": 0, "mode": mode, "map": map}
        chosen |= {"bots": bots, "record": record, "lockstep": lockstep}
        chosen |= {"max_players": 1 if lockstep else None, "log_format": "plain"}
        chosen |= {**settings, **(rules or {})}

        scratch = Path(tempfile.mkdtemp(prefix="orbyard-"))
        self._log_path, self._last_log = scratch / "log", ""
        self._results_path = Path(results or scratch / "results").absolute()
        # Results that the file already holds are not this server's.
        self._results_read = os.path.getsize(results) if results and os.path.isfile(results) else 0
        self._results: list[dict[str, Any]] = []
        self._commands = 0
        self._lock = threading.RLock()
        try:
            with self._log_path.open("wb") as log:
                self._process = start_supervised(
                    [program, *_flags(chosen), *_flags({"results": self._results_path})],
                    grace=_GRACE_SECONDS,
                    scratch=scratch,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=log,
                    env=os.environ | {"XDG_DATA_HOME": str(_private_data_folder(scratch))},
                )
        except BaseException:
            shutil.rmtree(scratch)
            raise
        self._finalizer = weakref.finalize(self, _clean_up, self._process, scratch, os.getpid())
        try:
            self.address = self._await_address()
            """As HOST:PORT, for `orbyard.play`, `orbyard-bot` or the game."""
        except BaseException:
            self._finalizer()
            raise

    def _read_line(self) -> str | None:
        assert self._process.stdout
        line = self._process.stdout.readline()
        return line.decode(errors="replace").removesuffix("\n") if line else None

    def _await_address(self) -> str:
        while (line := self._read_line()) is not None:
            if line.startswith("listening on "):
                return line.removeprefix("listening on ").replace("0.0.0.0:", "127.0.0.1:")
        status = self._process.wait()
        raise ServerError(f"the server did not start: {_reason(self.log, status)}")

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    @property
    def log(self) -> str:
        """All that it has logged so far."""
        with self._lock:
            if self._finalizer.alive:
                self._last_log = self._log_path.read_text("utf-8", "replace")
            return self._last_log

    @property
    def results(self) -> list[dict[str, Any]]:
        """A line of `--results` for each round that has been decided. They outlast `close`."""
        with self._lock:
            if self._finalizer.alive and self._results_path.is_file():
                with self._results_path.open("rb") as file:
                    file.seek(self._results_read)
                    whole, newline, _ = file.read().rpartition(b"\n")
                self._results += [json.loads(line) for line in whole.splitlines() if line]
                self._results_read += len(whole + newline)
            return list(self._results)

    def command(self, line: str) -> list[str]:
        """Types a line at its console, such as "set health 50", and returns those of the answer."""
        if not line.isprintable():
            raise ValueError(f"{line!r} is not one line of text")
        with self._lock:
            reply = self._exchange(line) if self._finalizer.alive else None
        if reply is None:
            raise ServerError("the server has stopped")
        if reply and reply[-1].startswith("error: "):
            raise ValueError(reply[-1].removeprefix("error: "))
        return reply

    def _exchange(self, line: str) -> list[str] | None:
        """Nothing ends an answer, so this adds a command that does not exist, and is refused."""
        assert self._process.stdin
        self._commands += 1
        with contextlib.suppress(BrokenPipeError):
            self._process.stdin.write(f"{line}\nend-of-reply-{self._commands}\n".encode())
            self._process.stdin.flush()
        reply: list[str] = []
        while (answer := self._read_line()) is not None:
            if end := re.match(r"error: .*'/?end-of-reply-(\d+)'", answer):
                if int(end[1]) == self._commands:
                    return reply
                reply.clear()  # Ctrl-C kept an earlier call from reading this.
            elif not answer.startswith("web on "):  # That follows "listening on".
                reply.append(answer)
        return None

    def wait(self, timeout: float | None = None) -> list[dict[str, Any]]:
        """Waits until it stops by itself, as after `rounds` or `duration`, and gives `results`."""
        try:
            status = self._process.wait(timeout)
        except subprocess.TimeoutExpired:
            raise TimeoutError(f"the server is still running after {timeout} s") from None
        if status != 0:
            raise ServerError(f"the server failed: {_reason(self.log, status)}")
        return self.results

    def close(self) -> None:
        """Stops it, and waits until its recording is whole. Raises ServerError if it has failed."""
        if not self._finalizer.alive:
            return
        self._process.terminate()
        try:
            self.wait()
        finally:
            with self._lock:
                _ = self.log, self.results  # Their files are about to go.
                self._finalizer()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a server cannot be copied or pickled; pass on its address")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

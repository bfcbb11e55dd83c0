"""The processes of one player in one match, and the log of what they print."""

import contextlib
import hashlib
import json
import os
import re
import signal
import subprocess
import threading
from pathlib import Path

from orbyard._programs import program_path, start_supervised
from orbyard.tournament.model import BUILTIN_PREFIX, CONNECT_PREFIX, SKILLS, Entrant, Kind

LOG_END_BYTES = 32 * 1024  # A log keeps this much of its start, and as much of its end.
FLOOD_MEGABYTES = 100
_NOT_FOUND, _NOT_RUNNABLE, _SIGNALLED = 127, 126, 128
_SEEDS = 2**31


def _describe_exit(status: int) -> str:
    if status == 0:
        return "it exited before the match was over"
    if status in (_NOT_FOUND, _NOT_RUNNABLE):
        return f"its command could not be found or run (status {status})"
    if status - _SIGNALLED in set(signal.Signals):
        return f"it crashed with {signal.Signals(status - _SIGNALLED).name}"
    return f"it crashed with status {status}"


class Player:
    """`name` is the one that it joins under, and `number` its place in the order of entering."""

    def __init__(
        self,
        entrant: Entrant,
        name: str,
        number: int,
        seed: int,
        address: str,
        password: str,
        scratch: Path,
    ) -> None:
        self._kind = entrant.kind
        self._stats = scratch / f"{number}.json"
        # The match's own seed would tell a player where its rival begins.
        own_seed = int(hashlib.sha256(f"{seed} {number}".encode()).hexdigest(), 16) % _SEEDS
        environment = {"PYTHONHASHSEED": "0", **os.environ, "ORBYARD_SEED": str(own_seed)}
        bot = [program_path("orbyard-bot"), address, f"--name={name}", "--rounds=1"]
        bot += [f"--stats={self._stats}", f"--seed={own_seed}"]
        if self._kind is Kind.CONNECTS:
            command = ["/bin/sh", "-c", entrant.command.removeprefix(CONNECT_PREFIX)]
            environment |= {"ORBYARD_ADDRESS": address, "ORBYARD_NAME": name}
            environment["ORBYARD_PASSWORD"] = password
        elif self._kind is Kind.BUILTIN:
            which = entrant.command.removeprefix(BUILTIN_PREFIX)
            command = [*bot, f"--skill={which}" if which in SKILLS else f"--brain={which}"]
        else:
            command = [*bot, "--drop-floods", f"--exec={entrant.command}"]
        self._process = start_supervised(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment,
        )
        self.pid = self._process.pid
        self._start, self._end, self._printed = bytearray(), bytearray(), 0
        self._reader = threading.Thread(target=self._read_output, daemon=True)
        self._reader.start()

    def _read_output(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while chunk := os.read(pipe.fileno(), 1 << 16):
                room = LOG_END_BYTES - len(self._start)
                self._start += chunk[:room]
                self._end += chunk[room:]
                del self._end[:-LOG_END_BYTES]
                self._printed += len(chunk)

    @property
    def has_flooded_its_log(self) -> bool:
        return self._printed > FLOOD_MEGABYTES * 2**20

    def has_ended(self, patience: float = 0) -> bool:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(patience)
        return self._process.returncode is not None

    def explain_leaving(self) -> str:
        """Call it before `stop`, which would give a cause of its own."""
        status = self._process.poll()
        if status is None:
            return "it left the match"
        if self._kind is Kind.CONNECTS:
            return _describe_exit(status)
        try:
            failure = str(json.loads(self._stats.read_bytes()).get("failure", ""))
        except (OSError, ValueError):  # It was orbyard-bot itself that was killed.
            return _describe_exit(status)
        if ended := re.search(r"' ended with status (\d+)$", failure):
            return _describe_exit(int(ended[1]))
        return failure.removeprefix("--exec: ") or _describe_exit(0)

    def stop(self) -> None:
        """Returns when none of its processes is left."""
        self._process.terminate()
        self._process.wait()
        # The pipe is now at its end, unless the entrant gave it to a process that it did not start.
        self._reader.join(5)

    def log(self) -> bytes:
        skipped = self._printed - len(self._start) - len(self._end)
        gap = f"\n[{skipped:,} bytes are left out here.]\n".encode() if skipped else b""
        return bytes(self._start + gap + self._end)

"""Starts the real programs on loopback, watches them, and ends them."""

import json
import os
import re
import shlex
import signal
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests" / "samples"
BIN = Path(os.environ.get("ORBYARD_BIN", ROOT / "build" / "bin"))
PATIENCE = 60  # Seconds. Only a failing test waits this long.
SANITIZER_REPORT = re.compile(r"(ERROR|WARNING): \w+Sanitizer|: runtime error: ")


def wait_until(condition, what, timeout=PATIENCE):
    """Returns the first true value of `condition()`. `what` names it in the failure."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {timeout} s for {what}"
        time.sleep(0.02)
    return value


class Process:
    """A running program, whose output goes to files so that it never blocks."""

    def __init__(self, command, stem, env=None, **popen_options):
        self.command = [str(word) for word in command]
        self.stats_path = stem.with_suffix(".json")
        self._stdout, self._stderr = stem.with_suffix(".out"), stem.with_suffix(".err")
        with self._stdout.open("wb") as stdout, self._stderr.open("wb") as stderr:
            self._popen = subprocess.Popen(
                self.command,
                stdin=popen_options.pop("stdin", subprocess.DEVNULL),
                stdout=stdout,
                stderr=stderr,
                cwd=stem.parent,
                env={**os.environ, **(env or {})},
                **popen_options,
            )
        self.pid = self._popen.pid

    @property
    def stdout(self):
        return self._stdout.read_text(errors="replace")

    @property
    def stderr(self):
        return self._stderr.read_text(errors="replace")

    @property
    def running(self):
        return self._popen.poll() is None

    def wait(self, timeout=PATIENCE):
        """Returns the exit status."""
        return self._popen.wait(timeout)

    def wait_for(self, pattern):
        """Waits until standard output or error matches `pattern`, and returns the match."""

        def found():
            was_running = self.running
            match = re.search(pattern, self.stdout + self.stderr)
            assert match or was_running, f"{self.command} ended early:\n{self.stderr}"
            return match

        return wait_until(found, f"{pattern!r} from {self.command}")

    def type(self, line):
        """Types a line, for a program started with `stdin=subprocess.PIPE`."""
        self._popen.stdin.write(f"{line}\n".encode())
        self._popen.stdin.flush()

    def stop(self, number=signal.SIGTERM):
        """Sends a signal, and returns the exit status."""
        self._popen.send_signal(number)
        try:
            return self.wait(PATIENCE / 3)
        except subprocess.TimeoutExpired:
            self._popen.kill()
            return self.wait()

    def stats(self):
        """What `--stats` wrote, for a program started with `stats=True` that has ended."""
        return json.loads(self.stats_path.read_text())


class Programs:
    """Every process of one test."""

    def __init__(self, folder):
        self.folder = folder
        self._processes = []

    def launch(self, command, env=None, stats=False, **popen_options):
        """Starts any command."""
        stem = self.folder / f"{len(self._processes)}-{Path(command[0]).name}"
        extra = ["--stats", stem.with_suffix(".json")] if stats else []
        self._processes.append(Process([*command, *extra], stem, env, **popen_options))
        return self._processes[-1]

    def start(self, program, *arguments, **options):
        """Starts one of Orbyard's programs."""
        return self.launch([BIN / program, *arguments], **options)

    def run(self, program, *arguments, status=0, **options):
        """Runs one of Orbyard's programs to its end, and checks its exit status."""
        process = self.start(program, *arguments, **options)
        assert process.wait() == status, process.stderr
        return process

    def server(self, *arguments, **options):
        """Starts a server on a free loopback port. The result has `port` and `address`."""
        loopback = ["--bind", "127.0.0.1", "--port", "0"]
        server = self.start("orbyard-server", *loopback, *arguments, stats=True, **options)
        server.port = int(server.wait_for(r"listening on 127\.0\.0\.1:(\d+)\n")[1])
        server.address = f"127.0.0.1:{server.port}"
        return server

    def puppet(self, server, name="puppet", *options):
        """Joins `server` with a bot that the test steers."""
        return Puppet(self, server, name, self.folder / f"puppet-{len(self._processes)}", options)

    def close(self):
        """Ends what still runs, newest first, and fails on any sanitizer report."""
        for process in reversed(self._processes):
            process.stop()
        for process in self._processes:
            assert not SANITIZER_REPORT.search(process.stderr), process.stderr


class Puppet:
    """Drives and observes a player through `orbyard-bot --exec`."""

    def __init__(self, programs, server, name, folder, options=()):
        folder.mkdir()
        seen, orders = folder / "seen", folder / "orders"
        seen.touch()
        orders.touch()
        self._seen, self._orders, self._offset = seen, orders, 0
        self._view = None
        self.welcome, self.events, self.errors, self.paths = None, [], [], []
        relay = ["python3", str(Path(__file__).with_name("relay.py")), str(seen), str(orders)]
        options = ["--name", name, "--exec", shlex.join(relay), *options]
        self.process = programs.start("orbyard-bot", server.address, *options, stats=True)
        self.id = self.until(lambda view: view["self"], "a first view")["id"]

    def send(self, **command):
        self.send_line(json.dumps(command))

    def send_line(self, line):
        with self._orders.open("a") as orders:
            orders.write(line + "\n")

    def view(self):
        """The newest view, or None. Also updates `welcome`, `events`, `errors` and `paths`."""
        with self._seen.open("rb") as seen:
            seen.seek(self._offset)
            whole_lines = seen.read().rpartition(b"\n")[0]
        for line in whole_lines.splitlines():
            self._offset += len(line) + 1
            self._take(json.loads(line))
        return self._view

    def _take(self, message):
        if message["type"] == "welcome":
            self.welcome = message
        elif message["type"] == "error":
            self.errors.append(message["message"])
        elif message["type"] == "path":
            self.paths.append(message)
        elif message["type"] == "view":
            self._view = message
            self.events += message["events"]

    def character(self, name):
        """The character called `name` in the newest view, or None."""
        view = self.view()
        return next((c for c in [view["self"], *view["characters"]] if c["name"] == name), None)

    def until(self, condition, what, timeout=PATIENCE):
        """Returns the first true value of `condition(view)`."""

        def holds():
            assert self.process.running, f"the bot ended early:\n{self.process.stderr}"
            view = self.view()
            return view and condition(view)

        return wait_until(holds, what, timeout)
